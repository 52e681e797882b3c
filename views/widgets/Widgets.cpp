#include "views/widgets/Widgets.h"

#include "models/base/Text.h"
#include "models/sources/FileNames.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QRegularExpression>

namespace twstats {
namespace {

void showFileDialog(QFileDialog* dialog, const std::function<void(const QStringList&)>& chosen)
{
    static QString lastFolder;
    if (!lastFolder.isEmpty())
        dialog->setDirectory(lastFolder);
    QObject::connect(dialog, &QFileDialog::filesSelected,
                     [](const QStringList& paths) { lastFolder = QFileInfo(paths.value(0)).path(); });
    // Queued, so that whatever opens next does so after this dialog has gone.
    QObject::connect(dialog, &QFileDialog::filesSelected, dialog->parent(), chosen, Qt::QueuedConnection);
    // Qt's own translation leaves the types in the detailed view in English.
    dialog->setViewMode(QFileDialog::List);
    dialog->resize(820, 520);
    openDialog(dialog);
}

} // namespace

QLabel* plainLabel(const QString& name, const char* role)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setProperty("role", role);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QPushButton* makeButton(const QString& name, const Message& text, const std::function<void()>& clicked)
{
    auto* button = new QPushButton;
    button->setObjectName(name);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus);
    inEveryLanguage(button, [button, text] { button->setText(text()); });
    if (clicked)
        QObject::connect(button, &QPushButton::clicked, button, clicked);
    return button;
}

QString buttonText(const QString& text)
{
    const qsizetype most = hasChinese(text) ? 36 : 64;
    const QString line = text.simplified();
    return QString(line.size() > most ? line.left(most - 1) + "…" : line).replace('&', "&&");
}

QString toolTipText(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.left(1000).toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

void openDialog(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void askForFiles(QWidget* parent, const std::function<void(const QStringList&)>& chosen)
{
    auto* dialog = new QFileDialog(parent, Tr::tr("Open a file, or several of one layout"));
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setNameFilters({Tr::tr("Tables and saved views") + " (" + tablePatterns().join(' ') + " *.twview)",
                            Tr::tr("All files") + " (*)"});
    showFileDialog(dialog, chosen);
}

void askForFolder(QWidget* parent, const std::function<void(const QString&)>& chosen)
{
    auto* dialog = new QFileDialog(parent, Tr::tr("Open the tables in a folder as one"));
    dialog->setFileMode(QFileDialog::Directory);
    showFileDialog(dialog, [chosen](const QStringList& paths) { chosen(paths.value(0)); });
}

void askWhereToSave(QWidget* parent, QString name, QStringList suffixes,
                    const std::function<void(const QString&)>& chosen)
{
    static const QRegularExpression unsafe(R"([\\/:*?"<>|：.\s]+)");
    auto* dialog = new QFileDialog(parent, Tr::tr("Save as"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    suffixes.removeDuplicates();
    QStringList filters;
    for (const QString& suffix : suffixes)
        filters << QString("%1 (*.%2)").arg(suffix == "twview" ? Tr::tr("Saved view") : suffix.toUpper(), suffix);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(suffixes.front());
    dialog->selectFile(name.replace(unsafe, " ").left(80).trimmed() + '.' + suffixes.front());
    const auto picked = std::make_shared<QString>(suffixes.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        *picked = suffixes.value(filters.indexOf(filter), suffixes.front());
        dialog->setDefaultSuffix(*picked);
    });
    showFileDialog(dialog, [suffixes, picked, chosen](const QStringList& paths) {
        const QString path = paths.value(0);
        if (suffixes.contains(QFileInfo(path).suffix().toLower()))
            return chosen(path);
        // The dialog has not asked about replacing the longer name, so that one is never overwritten.
        QString whole = path + '.' + *picked;
        for (int number = 2; QFileInfo::exists(whole); ++number)
            whole = path + QString(" (%1).").arg(number) + *picked;
        chosen(whole);
    });
}

Segments::Segments(const QString& name)
{
    setObjectName(name);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(5);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Segments::setChoices(const QStringList& names, qsizetype current)
{
    while (m_buttons.size() < names.size()) {
        auto* button = new QPushButton;
        button->setCheckable(true);
        button->setAutoDefault(false);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, button, index = int(m_buttons.size())](bool isDown) {
            button->setChecked(!isDown); // Only setChoices() says what is down.
            emit chosen(index);
        });
        layout()->addWidget(button);
        m_buttons << button;
    }
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setText(names.value(index));
        m_buttons[index]->setChecked(index == current);
        m_buttons[index]->setVisible(index < names.size());
    }
    if (parentWidget() != nullptr)
        setVisible(names.size() > 1);
}

} // namespace twstats
