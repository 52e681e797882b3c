#include "views/dialogs/LinkDialog.h"

#include "models/base/Files.h"
#include "views/widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

namespace twstats {

LinkDialog::LinkDialog(Session& session, const QString& link, QWidget* parent)
    : QDialog(parent), m_session(session), m_link(new QLineEdit(link)), m_message(plainLabel("message", "muted")),
      m_files(new QListWidget)
{
    setObjectName("linkDialog");
    setWindowTitle(Tr::tr("Open a link"));
    setMinimumWidth(620);
    QLabel* prompt = plainLabel({});
    prompt->setText(Tr::tr("A file's address, or a data.gov.tw link or number:"));
    prompt->setBuddy(m_link);
    m_link->setObjectName("link");
    m_link->setPlaceholderText("https://data.gov.tw/dataset/6637");
    m_message->setWordWrap(true);
    m_files->setObjectName("files");
    m_files->setAccessibleName(Tr::tr("File"));
    m_files->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Open)->setObjectName("ok");
    auto* column = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{prompt, m_link, m_message, m_files, buttons})
        column->addWidget(widget);

    connect(buttons, &QDialogButtonBox::accepted, this, &LinkDialog::proceed);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_files, &QListWidget::itemDoubleClicked, this, &LinkDialog::proceed);
    connect(m_link, &QLineEdit::textChanged, this, [this] {
        m_jobs.cancel();
        m_files->clear();
        m_files->hide();
        m_message->clear();
    });
    if (!link.isEmpty())
        QMetaObject::invokeMethod(this, &LinkDialog::proceed, Qt::QueuedConnection);
}

void LinkDialog::proceed()
{
    const QString link = m_link->text().trimmed();
    if (m_files->currentRow() >= 0) {
        openSource({m_dataset.files[size_t(m_files->currentRow())].address, {}, m_dataset.credit});
    } else if (const QString id = portalIdIn(link); !id.isEmpty()) {
        m_message->setText(Tr::tr("Asking data.gov.tw…"));
        m_jobs.start(
            [id, network = m_session.library().network()](Progress& progress) {
                Downloader downloader(network, progress);
                return askPortal(id, downloader);
            },
            [this](const Result<PortalDataset>& dataset) {
                dataset ? showFiles(*dataset) : m_message->setText(dataset.error().text());
            });
    } else if (isAddress(link)) {
        openSource({link});
    } else {
        m_message->setText(Tr::tr("This is not an http or https address."));
    }
}

void LinkDialog::showFiles(const PortalDataset& dataset)
{
    m_dataset = dataset;
    if (dataset.files.size() == 1)
        return openSource({dataset.files.front().address, {}, dataset.credit});
    m_message->setText(Tr::tr("\"%1\" has several files. Choose one:").arg(dataset.credit.title));
    for (const PortalFile& file : dataset.files)
        m_files->addItem(Tr::tr("%1 (%2)").arg(
            file.description.isEmpty() ? QUrl(file.address).fileName() : file.description.simplified(), file.format));
    m_files->setCurrentRow(
        int(size_t(std::ranges::find_if(dataset.files, &PortalFile::isTable) - dataset.files.begin()) %
            dataset.files.size()));
    m_files->show();
    m_files->setFocus();
}

void LinkDialog::openSource(const SourceFile& source)
{
    m_session.open(View{source});
    accept();
}

} // namespace twstats
