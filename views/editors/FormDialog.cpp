#include "views/editors/FormDialog.h"

#include "views/widgets/Widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace twstats {

void askInForm(QWidget* parent, const QString& title, const std::function<void(Form&)>& addFields,
               const std::function<QString()>& accept)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(420);
    auto* form = new Form({});
    addFields(*form);
    QLabel* message = plainLabel("message");
    message->setWordWrap(true);
    message->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("ok");
    auto* column = new QVBoxLayout(dialog);
    for (QWidget* widget : std::initializer_list<QWidget*>{form, message, buttons})
        column->addWidget(widget);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [dialog, message, accept] {
        message->setText(accept());
        message->text().isEmpty() ? dialog->accept() : message->show();
    });
    openDialog(dialog);
}

} // namespace twstats
