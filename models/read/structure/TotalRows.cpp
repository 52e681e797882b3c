#include "models/read/structure/TotalRows.h"

#include "models/read/structure/Weights.h"
#include "models/read/structure/totals/Mismatches.h"
#include "models/read/structure/totals/ParentLabels.h"
#include "models/read/structure/totals/ScatteredTotals.h"
#include "models/read/typing/JoinedPeriods.h"

#include <algorithm>
#include <unordered_map>

namespace twstats {
namespace {

/// Beyond this many rows, a table is read in full only if its first rows, its words or its sums show some total.
constexpr size_t manyRows = 20'000;
constexpr size_t sampleRows = 2000;

RowTree treeOf(const std::deque<LabelColumn>& labels, const std::vector<const Column*>& compared, size_t rowCount,
               Nesting nesting)
{
    RowTree tree = buildRowTree(findLevels(labels, rowCount, nesting), compared, rowCount);
    tree.score += nesting == Nesting::ByAllLabels ? 0 : weights::totals.flatReading;
    return tree;
}

/// Whether the rows with the first or the last label of some column hold about half of all there is.
bool someLabelHoldsHalf(const std::deque<LabelColumn>& labels, const Column& figures)
{
    std::vector<double> values(figures.size());
    double all = 0;
    for (Row row = 0; row < values.size(); ++row)
        all += values[row] = orZero(figures.number(row));
    return std::ranges::any_of(labels, [&](const LabelColumn& label) {
        const auto cells = label.column.cells();
        std::array<double, 2> sums{};
        for (Row row = 0; row < values.size(); ++row) {
            sums[0] += onlyIf(cells[row] == cells.front(), values[row]);
            sums[1] += onlyIf(cells[row] == cells.back(), values[row]);
        }
        return std::ranges::any_of(sums, [&](double sum) { return std::abs(2 * sum - all) <= 1e-6 * all; });
    });
}

RowTree bestTree(const std::deque<LabelColumn>& labels, const std::vector<const Column*>& compared, size_t rowCount)
{
    const size_t tried = rowCount > manyRows ? sampleRows : rowCount;
    RowTree tree = treeOf(labels, compared, tried, Nesting::ByAllLabels);
    Nesting nesting = Nesting::ByAllLabels;
    if (tree.levels.size() > 1) {
        RowTree flat = treeOf(labels, compared, tried, Nesting::ByPeriodsAndSections);
        if (flat.score > tree.score) {
            tree = std::move(flat);
            nesting = Nesting::ByPeriodsAndSections;
        }
    }
    if (tried == rowCount)
        return tree;
    const bool showsTotals = std::ranges::any_of(tree.rows, &RowNode::isTotal) ||
                             std::ranges::any_of(labels, &LabelColumn::hasTotalWords) ||
                             (!compared.empty() && someLabelHoldsHalf(labels, *compared.front()));
    return showsTotals ? treeOf(labels, compared, rowCount, nesting) : RowTree();
}

void applyMarks(const Table& table, const QMap<QString, bool>& marks, RowTree& tree)
{
    std::vector<uint8_t> isMarked(table.rowCount());
    tree.rows.resize(table.rowCount());
    for (Row row = 0; row < tree.rows.size(); ++row) {
        RowNode& node = tree.rows[row];
        if (marks.value(rowLabel(table, row), node.isTotal()) != node.isTotal()) {
            isMarked[row] = !node.isTotal();
            node = {.parts = nullptr, .awaitsParts = !node.isTotal()};
        }
    }
    std::unordered_map<std::shared_ptr<const Rows>, std::shared_ptr<const Rows>> remaining;
    for (RowNode& node : tree.rows) {
        if (!node.parts)
            continue;
        auto& parts = remaining[node.parts];
        if (!parts) {
            Rows kept = *node.parts;
            std::erase_if(kept, [&](Row part) { return isMarked[part] != 0; });
            parts = std::make_shared<const Rows>(std::move(kept));
        }
        node.parts = parts;
    }
}

Doubt totalOrNot(const Table& table, Row row, Row sheetRow)
{
    const QString label = rowLabel(table, row);
    const auto answer = [&](Message text, bool isTotal, const QString& option) {
        return Doubt::Answer{std::move(text), {.totals = {{label, isTotal}}}, QString("%1 '%2'").arg(option, label)};
    };
    return {[label, sheetRow] {
                return Tr::tr("\"%1\" in row %2 is a little more than all the other rows together. Is it their total?")
                    .arg(label, QString::number(sheetRow + 1));
            },
            {answer([] { return Tr::tr("Yes: leave it out of sums"); }, true, "--total"),
             answer([] { return Tr::tr("No: it is a row like the others"); }, false, "--not-total")}};
}

void report(const Table& table, const RowTree& tree, const Rows& sheetRows, ReadContext& context)
{
    for (const LevelOutline& level : tree.levels) {
        for (const Row block : level.outline.suspects) {
            const Row row = level.level.starts[block];
            const bool isOneRow = level.level.starts[block + 1] == row + 1;
            if (isOneRow && !context.options.totals.contains(rowLabel(table, row)))
                context.report.doubts.push_back(totalOrNot(table, row, sheetRows[row]));
        }
    }
    if (!tree.repeats.empty())
        context.report.warnings.emplace_back([first = sheetRows[std::ranges::min(tree.repeats)] + 1] {
            return Tr::
                tr("Some rows, from row %1 on, count again what other rows count. Like totals, they stay out of sums.")
                    .arg(first);
        });
}

} // namespace

void findTotalRows(Table& table, const std::vector<RowEvidence>& evidence, const Rows& sheetRows, ReadContext& context)
{
    const std::deque<LabelColumn> labels = labelColumnsOf(table, evidence);
    constexpr size_t mostCompared = 12;
    constexpr size_t mostComparedInManyRows = 3;
    std::vector<const Column*> compared =
        columnsToCompare(table, table.rowCount() > manyRows ? mostComparedInManyRows : mostCompared);
    std::erase_if(compared, [&](const Column* column) {
        return std::ranges::any_of(labels, [&](const LabelColumn& label) { return &label.column == column; });
    });
    const bool hasNone = context.options.totalsAreLabelled && std::ranges::none_of(labels, &LabelColumn::hasTotalWords);
    RowTree tree = hasNone ? RowTree() : bestTree(labels, compared, table.rowCount());
    proveMarkedByLabels(table, labels, compared, tree);
    context.progress.check();
    if (!context.options.totals.isEmpty())
        applyMarks(table, context.options.totals, tree);
    if (std::ranges::all_of(tree.rows, &RowNode::isTotal))
        return;
    findPartsByLabels(table, compared, tree);
    settleMismatches(table, compared, sheetRows, tree, context);
    report(table, tree, sheetRows, context);

    std::vector<Total> totals;
    for (Row row = 0; row < tree.rows.size(); ++row) {
        if (const RowNode& node = tree.rows[row]; node.parts)
            totals.push_back({row, node.parts, node.breakdown});
    }
    // Ages or grades with 合計 among them name the rows.
    if (!labels.empty() && &labels.front().column == table.columns.data() && table.columns.front().isFigure())
        table.columns.front().info.role = Role::Label;
    table.totals = Totals(std::move(totals), table.rowCount());
    std::vector<ParentColumn> parents = parentColumns(tree);
    for (auto parent = parents.rbegin(); parent != parents.rend(); ++parent)
        table.addAfter(parent->source, std::move(parent->column));
}

QString rowLabel(const Table& table, Row row)
{
    QStringList cells;
    for (const Column& column : table.columns) {
        const bool isInFile = !isParentColumn(column.info) && !isDerivedFromPeriods(column.info);
        if (isInFile && (!column.isNumber() || column.reading(row) == Reading::Misfit))
            cells << toQString(column.plain(row, Language::Chinese));
    }
    return cells.isEmpty() ? QString("#%1").arg(row + 1) : cells.join(" | ");
}

} // namespace twstats
