#include "views/dialogs/SummaryDialog.h"

#include "models/engine/Summary.h"
#include "views/Theme.h"
#include "views/widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPainter>

namespace twstats {
namespace {

QPixmap histogram(const std::vector<size_t>& counts, double pixelRatio)
{
    constexpr QSize size(320, 70);
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const double width = size.width() / 20.0;
    for (size_t bin = 0; bin < counts.size(); ++bin) {
        const double height = std::max(1.0, size.height() * double(counts[bin]) / double(std::ranges::max(counts)));
        painter.fillRect(QRectF(width * double(bin), size.height() - height, width - 1, height),
                         counts[bin] > 0 ? theme().accent : theme().line);
    }
    return picture;
}

} // namespace

SummaryDialog::SummaryDialog(const Slice& rows, const QString& id, QWidget* parent) : QDialog(parent)
{
    const Column& column = rows.table->get(id);
    setObjectName("summaryDialog");
    setWindowTitle(column.info.name.text());
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);

    m_jobs.start([rows, &column](Progress&) { return summariseColumn(rows, column); },
                 [this, form, rows, &column](const Result<ColumnSummary>& summary) {
                     const auto add = [&](const QString& name, const QString& caption, const QString& text) {
                         QLabel* label = plainLabel(name);
                         label->setText(text.left(60));
                         form->insertRow(form->rowCount() - 1, caption, label);
                         return label;
                     };
                     if (!summary) {
                         add("error", {}, summary.error().text());
                         return;
                     }
                     add("rows", Tr::tr("Rows"), QString("%L1").arg(summary->rows));
                     add("missing", Tr::tr("Missing"), QString("%L1").arg(summary->missing));
                     add("distinct", Tr::tr("Distinct count"), QString("%L1").arg(summary->distinct));
                     if (summary->lowest == noRow)
                         return;
                     add("lowest", Tr::tr("Minimum"), column.shown(summary->lowest));
                     add("highest", Tr::tr("Maximum"), column.shown(summary->highest));
                     add("histogram", column.isNumber() ? Tr::tr("Spread") : Tr::tr("Commonest values"), {})
                         ->setPixmap(histogram(summary->histogram, devicePixelRatio()));
                 });
}

} // namespace twstats
