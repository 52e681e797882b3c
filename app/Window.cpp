#include "app/Window.h"

#include "views/MainWindow.h"
#include "views/Theme.h"

#include <QApplication>

namespace twstats {

int runWindow(const Arguments& arguments, std::optional<Language> language, Library& library)
{
    Preferences preferences;
    if (const auto remembered = preferences.language(); remembered && !language)
        setLanguage(*remembered);
    prepareApplication();
    MainWindow window(library, preferences);
    window.files().start(arguments.source, arguments.view);
    if (arguments.size)
        window.resize(*arguments.size);
    window.show();
    return QApplication::exec();
}

} // namespace twstats
