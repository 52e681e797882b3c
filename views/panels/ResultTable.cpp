#include "views/panels/ResultTable.h"

#include "models/engine/Summary.h"
#include "models/read/structure/TotalRows.h"
#include "models/table/Mask.h"
#include "models/view/ViewEdits.h"
#include "models/write/Csv.h"
#include "models/write/Html.h"
#include "views/panels/ColumnMenu.h"
#include "views/widgets/AnswerMenu.h"
#include "views/widgets/HeadingRow.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QHeaderView>
#include <QMimeData>
#include <QScrollBar>

#include <set>

namespace twstats {
namespace {

/// A selection as plain rectangles, which can go to another thread.
struct Selection {
    std::vector<QRect> ranges;
    std::shared_ptr<const Outcome> outcome;

    struct Cells {
        Slice rows;
        std::vector<size_t> columns;
    };

    /// Fails unless every selected row has the same columns selected.
    Cells cells() const
    {
        Mask isSelected(outcome->result().size());
        std::set<size_t> sections;
        qint64 area = 0;
        for (const QRect& range : ranges) {
            const int right = std::min(range.right(), int(outcome->columns.size()) - 1);
            std::fill_n(isSelected.begin() + range.top(), range.height(), 1);
            for (int section = range.left(); section <= right; ++section, area += range.height())
                sections.insert(size_t(section));
        }
        Cells result{outcome->result().selected(passing(isSelected)), {}};
        if (area < qint64(result.rows.size()) * qint64(sections.size()))
            fail({[] { return Tr::tr("Select the same columns in every row."); }});
        for (const size_t section : sections)
            result.columns.push_back(outcome->columns[section]);
        return result;
    }
};

std::vector<QRect> rangesOf(const QItemSelection& selection)
{
    std::vector<QRect> ranges;
    for (const QItemSelectionRange& range : selection)
        ranges.emplace_back(QPoint(range.left(), range.top()), QPoint(range.right(), range.bottom()));
    return ranges;
}

/// Tab-separated text, and an HTML table unless that would be huge.
std::pair<QByteArray, QString> clipboardForms(const Selection& selection, Progress& progress)
{
    const auto [rows, columns] = selection.cells();
    const bool hasHeading = rows.size() > 1 && rows.size() == selection.outcome->result().size();
    QBuffer text;
    text.open(QIODevice::WriteOnly);
    writeCsv(rows, columns, {.separator = '\t', .heading = hasHeading}, text, progress);
    constexpr size_t mostHtmlCells = 200'000;
    const size_t cells = rows.size() * columns.size();
    return {cells == 1 ? text.data().chopped(1) : text.data(),
            cells > 1 && cells <= mostHtmlCells ? htmlTable(rows, columns, hasHeading) : QString()};
}

/// The label by which each of the source's files knows the row, which lacks the columns that say which file it is.
QString labelInFile(const Loaded& loaded, Row row)
{
    Table table = *loaded.slice.table;
    std::erase_if(table.columns, [&](const Column& column) { return loaded.addedColumns.contains(column.info.id); });
    return rowLabel(table, row);
}

} // namespace

namespace {

/// Whether the rows run on in time, as their publisher gave them, so that the one most wanted is the last.
bool endsWithNewest(const Outcome& outcome)
{
    const Slice& rows = outcome.result();
    const Column* periods = rows.table->periodColumn();
    if (periods == nullptr || outcome.facts().order || rows.size() < 2)
        return false;
    const auto startAt = [&](size_t position) { return periods->period(rows[position]).begin(); };
    return periods->period(rows[0]).isValid() && startAt(0) < startAt(rows.size() - 1) &&
           startAt(rows.size() / 2) <= startAt(rows.size() - 1);
}

} // namespace

ResultTable::ResultTable(Session& session, StepActions& steps) : DataTable("table"), m_session(session), m_steps(steps)
{
    inEveryLanguage(this, [this] {
        setAccessibleName(Tr::tr("Table"));
        horizontalHeader()->setToolTip(Tr::tr("Click to sort; right-click for more."));
    });
    connect(&session, &Session::answered, this, &ResultTable::showAnswer);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &ResultTable::sortBy);
    connect(static_cast<HeadingRow*>(horizontalHeader()), &HeadingRow::kindClicked, this, [this](int section) {
        if (!showsAnswer())
            return;
        QMenu* menu = makeAnswerMenu(m_session, this);
        fillKindMenu(*menu, columnId(section), m_session);
        menu->popup(
            horizontalHeader()->mapToGlobal(QPoint(columnViewportPosition(section), horizontalHeader()->height())));
    });
    connect(this, &QTableView::activated, this, &ResultTable::activate);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == result().linkColumn())
            activate(index);
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &ResultTable::summariseSelection);

    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this, &ResultTable::showCellMenu);
    horizontalHeader()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(horizontalHeader(), &QWidget::customContextMenuRequested, this, [this](const QPoint& at) {
        const int section = horizontalHeader()->logicalIndexAt(at);
        if (!showsAnswer() || columnId(section).isEmpty())
            return;
        QMenu* menu = makeAnswerMenu(m_session, this);
        fillColumnMenu(*menu, columnId(section), m_session, m_steps, this);
        menu->addAction(Tr::tr("Select the column"), this, [this, section] { selectColumn(section); });
        menu->popup(horizontalHeader()->mapToGlobal(at));
    });
}

bool ResultTable::showsAnswer() const
{
    return m_session.answer() && result().outcome() == &m_session.answer()->outcome;
}

void ResultTable::showAnswer()
{
    const AnswerPtr& answer = m_session.answer();
    const QString firstColumn = columnId(0);
    const int scrolled = horizontalScrollBar()->value();
    result().setOutcome({answer, &answer->outcome}, answer->view.calendar);
    scrollToTop();
    if (endsWithNewest(answer->outcome))
        scrollToBottom();
    horizontalScrollBar()->setValue(columnId(0) == firstColumn ? scrolled : 0);
    summariseSelection();
}

void ResultTable::sortBy(int section)
{
    if (!showsAnswer() || columnId(section).isEmpty())
        return;
    const Outcome& outcome = m_session.answer()->outcome;
    const Column& column = outcome.result().table->get(columnId(section));
    // Numbers are nearly always wanted largest first.
    const bool descending = outcome.sortedColumn() == &column ? outcome.facts().order->direction == Direction::Ascending
                                                              : column.isFigure();
    m_session.edit([&](View& view) { sortResult(view, {column.info.id, descending}); });
}

void ResultTable::activate(const QModelIndex& index)
{
    if (!showsAnswer())
        return;
    const Answer& answer = *m_session.answer();
    const Slice& rows = answer.outcome.result();
    if (const Column* ids = rows.table->find("id");
        answer.view.source.soleLocation() == portalCatalogId && ids != nullptr && answer.outcome.grouping() == nullptr)
        emit portalDatasetOpened(toQString(ids->plain(rows[size_t(index.row())], Language::Chinese)));
    else
        openRow(index.row(), columnId(index.column()));
}

void ResultTable::openRow(int row, const QString& column)
{
    if (!showsAnswer() || m_session.answer()->view != m_session.view() || m_session.answer()->outcome.error)
        return;
    if (const std::optional<OpenStep> step = result().stepToOpen(row, column))
        m_session.edit([&](View& view) { view.steps.emplace_back(*step); });
}

QModelIndex ResultTable::indexOfPosition(Row position) const
{
    const int section = std::clamp(columnAt(0), 0, int(result().outcome()->columns.size()) - 1);
    const auto column = int(result().outcome()->columns[size_t(section)]);
    return result().mapFromSource(result().sourceModel()->index(position == noRow ? -1 : int(position), column));
}

void ResultTable::openPosition(Row position, const QString& column)
{
    if (const QModelIndex index = indexOfPosition(position); index.isValid())
        openRow(index.row(), column);
}

void ResultTable::summariseSelection()
{
    emit rowsSelected();
    if (!showsAnswer() || !selectionModel()->hasSelection()) {
        m_summaries.cancel();
        emit selectionSummarised({});
        return;
    }
    const Selection selection{rangesOf(selectionModel()->selection()), {m_session.answer(), result().outcome()}};
    m_summaries.start(
        [selection](Progress&) {
            const auto [rows, columns] = selection.cells();
            return summariseCells(rows, columns);
        },
        [this](const Result<Message>& summary) {
            emit selectionSummarised(!summary ? summary.error().text() : *summary ? (*summary)() : QString());
        });
}

void ResultTable::copySelection()
{
    if (!showsAnswer() || !selectionModel()->hasSelection())
        return;
    const Selection selection{rangesOf(selectionModel()->selection()), {m_session.answer(), result().outcome()}};
    m_copies.start([selection](Progress& progress) { return clipboardForms(selection, progress); },
                   [this](const Result<std::pair<QByteArray, QString>>& forms) {
                       if (!forms)
                           return emit selectionSummarised(forms.error().text());
                       auto* data = new QMimeData;
                       data->setData("text/plain", forms->first);
                       if (!forms->second.isEmpty())
                           data->setHtml(forms->second);
                       QApplication::clipboard()->setMimeData(data);
                   });
}

Rows ResultTable::selectedPositions(size_t most) const
{
    std::set<Row> positions;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            positions.insert(Row(result().mapToSource(result().index(row, range.left())).row()));
            if (positions.size() > most)
                return {};
        }
    }
    positions.erase(noRow);
    return {std::from_range, positions};
}

void ResultTable::selectPosition(Row position)
{
    const QModelIndex index = indexOfPosition(position);
    if (!index.isValid())
        return clearSelection();
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(index, PositionAtCenter);
}

void ResultTable::fillCurrentColumnMenu(QMenu& menu)
{
    menu.clear();
    if (const QString id = columnId(std::max(0, currentIndex().column())); showsAnswer() && !id.isEmpty())
        fillColumnMenu(menu, id, m_session, m_steps, this);
}

void ResultTable::showCellMenu(const QPoint& at)
{
    const QModelIndex index = indexAt(at).isValid() ? indexAt(at) : currentIndex();
    if (!showsAnswer() || !index.isValid())
        return;
    const Answer& answer = *m_session.answer();
    QMenu* menu = makeAnswerMenu(m_session, this);
    menu->addAction(Tr::tr("Copy"), this, &ResultTable::copySelection);
    if (answer.outcome.grouping() != nullptr) {
        menu->addAction(Tr::tr("Show the rows behind it"), this,
                        [this, row = index.row(), id = columnId(index.column())] { openRow(row, id); });
    } else if (const int row = result().tableRow(index.row()); row >= 0 && answer.loaded->dataset == nullptr) {
        const bool isTotal = answer.loaded->slice.table->totals.contains(Row(row));
        const auto mark = [isTotal, label = labelInFile(*answer.loaded, Row(row))](View& view) {
            for (SourceFile& file : view.source.files)
                file.options.totals[label] = !isTotal;
        };
        menu->addAction(isTotal ? Tr::tr("This is not a total row") : Tr::tr("Mark as a total row"), this,
                        [this, mark] { m_session.edit(mark); });
    }
    if (const QString id = columnId(index.column()); !id.isEmpty())
        fillColumnMenu(*menu->addMenu(Tr::tr("This column")), id, m_session, m_steps, this);
    menu->popup(viewport()->mapToGlobal(at));
}

} // namespace twstats
