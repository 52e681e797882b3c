#include "views/dialogs/ReplyDialog.h"

#include "views/widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QVBoxLayout>

namespace twstats {

ReplyDialog::ReplyDialog(const Question& question, const std::function<void(const Question::Reply&)>& chosen,
                         QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(Tr::tr("Choose a file"));
    setMinimumWidth(620);
    QLabel* message = plainLabel("message");
    message->setText(question.text());
    message->setWordWrap(true);
    auto* list = new QListWidget;
    list->setObjectName("files");
    list->setAccessibleName(Tr::tr("File"));
    for (const Question::Reply& reply : question.replies)
        list->addItem(reply.text());
    list->setCurrentRow(0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Open)->setObjectName("ok");

    auto* column = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{message, list, buttons})
        column->addWidget(widget);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this,
            [list, chosen, replies = question.replies] { chosen(replies[size_t(list->currentRow())]); });
}

} // namespace twstats
