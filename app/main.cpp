#include "app/Commands.h"
#include "app/Window.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QStandardPaths>

#include <span>

using namespace twstats;

namespace {

/// Only the window needs a display, and only a picture needs fonts.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv)
{
    QStringList words;
    for (const char* word : std::span(argv, size_t(argc)).subspan(1))
        words << QString::fromLocal8Bit(word);
    if (drawsInBackground(words)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        for (const char* variable :
             {"QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"})
            qunsetenv(variable);
        // Without this folder, as under cron, Qt would put a warning about it among the notices.
        if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR"))
            QLoggingCategory::setFilterRules("default.warning=false");
        QApplication::setDesktopSettingsAware(false);
    } else if (!opensWindow(words)) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("twstats");
    QCoreApplication::setApplicationVersion(TWSTATS_VERSION);
    const auto application = makeApplication(argc, argv);
    const QStringList words = QCoreApplication::arguments().mid(1);
    setLanguage(languageIn(words).value_or(systemLanguage()));

    const auto arguments = attempt([&] { return parseArguments(words); });
    if (!arguments) {
        printNotice(arguments.error().text());
        return WrongCall;
    }
    Library library(arguments->network, QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    if (arguments->command == Arguments::Command::Window)
        return runWindow(*arguments, languageIn(words), library);
    return runCommand(*arguments, library);
}
