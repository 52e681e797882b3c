#include "views/dialogs/LinkDialog.h"

#include "models/base/Files.h"
#include "models/sources/net/Portal.h"
#include "views/widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QVBoxLayout>

namespace twstats {

LinkDialog::LinkDialog(const std::function<void(const QString&)>& chosen, QWidget* parent) : QDialog(parent)
{
    setObjectName("linkDialog");
    setWindowTitle(Tr::tr("Open a link"));
    setMinimumWidth(620);
    auto* link = new QLineEdit;
    link->setObjectName("link");
    link->setPlaceholderText(portalLink("6637"));
    QLabel* prompt = plainLabel({});
    prompt->setText(Tr::tr("A file's address, or a data.gov.tw link or number:"));
    prompt->setBuddy(link);
    QLabel* message = plainLabel("message", "muted");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Open)->setObjectName("ok");

    auto* column = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{prompt, link, message, buttons})
        column->addWidget(widget);

    connect(link, &QLineEdit::textChanged, message, &QLabel::clear);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, link, message, chosen] {
        const QString address = addressIn(link->text());
        if (address.isEmpty())
            return message->setText(Tr::tr("This is not an http or https address."));
        chosen(address);
        accept();
    });
}

QString addressIn(const QString& text)
{
    if (const QString id = portalIdIn(text); !id.isEmpty())
        return portalLink(id);
    return isAddress(text.trimmed()) ? text.trimmed() : QString();
}

} // namespace twstats
