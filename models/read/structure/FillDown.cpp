#include "models/read/meaning/Words.h"
#include "models/read/structure/CellShape.h"
#include "models/read/structure/Labels.h"
#include "models/values/PeriodParser.h"

#include <algorithm>

namespace twstats {
namespace {

/// A label that is written once for its rows leaves many blanks, and is hardly ever repeated right below itself.
bool isWrittenOnce(const RawColumn& raw)
{
    const auto blanks = size_t(std::ranges::count(raw.cells, emptyCell));
    if (blanks * 4 < raw.cells.size() || blanks == raw.cells.size())
        return false;
    size_t repeats = 0;
    for (Row row = 1; row < raw.cells.size(); ++row)
        repeats += raw.cells[row] != emptyCell && raw.cells[row] == raw.cells[row - 1];
    return repeats * 50 <= raw.cells.size() - blanks;
}

/// The rows of a group differ in their finer labels. Where they do not, the blanks are labels that are missing.
bool differWithinGroups(const RawColumn& raw, std::span<RawColumn* const> inner)
{
    size_t blanks = 0;
    size_t alike = 0;
    for (Row row = 1; row < raw.cells.size(); ++row) {
        const auto isAsAbove = [&](const RawColumn* column) { return column->cells[row] == column->cells[row - 1]; };
        blanks += raw.cells[row] == emptyCell;
        alike += raw.cells[row] == emptyCell && std::ranges::all_of(inner, isAsAbove);
    }
    return alike * 10 <= blanks;
}

/// Where `inner` comes round to its first label again: 計, 男, 女, 計, 男, 女. The last number ends the last round.
Rows roundsOf(const RawColumn& inner)
{
    Rows starts;
    for (Row row = 0; row < inner.cells.size(); ++row) {
        if (inner.cells[row] == inner.cells.front() && (row == 0 || inner.cells[row - 1] != inner.cells.front()))
            starts.push_back(row);
    }
    starts.push_back(Row(inner.cells.size()));
    return starts;
}

/// Whether there are several long groups, or each starts with the same finer label, as 計, 男, 女 do.
bool formsClearGroups(const RawColumn& raw, const RawColumn& inner)
{
    Rows starts;
    for (Row row = 0; row < raw.cells.size(); ++row) {
        if (raw.cells[row] != emptyCell)
            starts.push_back(row);
    }
    const auto alike =
        size_t(std::ranges::count_if(starts, [&](Row row) { return inner.cells[row] == inner.cells[starts.back()]; }));
    const bool areLong = starts.size() * 3 <= raw.cells.size() && starts.size() > 3;
    return (starts.size() > 1 && alike == starts.size() && starts.size() * 2 <= raw.cells.size()) || areLong;
}

/// The one label of a round, which may be spread over its rows: a character to each, or with its translation below.
/// Empty if the round has several labels or none.
std::string labelOfRound(const RawColumn& raw, Row first, Row end)
{
    std::string label;
    bool isSpread = true;
    for (Row row = first; row < end; ++row) {
        const std::string text = raw.text(row);
        if (text.empty() || text == label)
            continue;
        constexpr size_t oneCharacter = 3;
        isSpread = isSpread && text.size() == oneCharacter && hasIdeographs(text);
        const Period period = parsePeriod(text).period;
        const bool isSamePeriod = period.isValid() && period.key() == parsePeriod(label).period.key();
        const bool isTranslation = hasIdeographs(label) && (isLatin(text) || isSamePeriod);
        if (!label.empty() && !isSpread && !isTranslation)
            return {};
        label += (label.empty() || isSpread ? "" : " ") + text;
    }
    return label;
}

/// Returns false, and changes nothing, unless nearly every round has one label and some have it below their top.
bool fillRounds(RawColumn& raw, const Rows& starts)
{
    std::vector<std::string> labels;
    size_t belowTop = 0;
    for (size_t round = 0; round + 1 < starts.size(); ++round) {
        labels.push_back(labelOfRound(raw, starts[round], starts[round + 1]));
        belowTop += !labels.back().empty() && labels.back() != raw.text(starts[round]);
    }
    const auto unlabelled = size_t(std::ranges::count(labels, std::string()));
    if (labels.size() < 2 || unlabelled * 10 > labels.size() || belowTop * 10 <= labels.size())
        return false;
    raw.styles.resize(raw.cells.size());
    for (size_t round = 0; round < labels.size(); ++round) {
        if (labels[round].empty())
            continue;
        const auto first = raw.cells.begin() + starts[round];
        const auto end = raw.cells.begin() + starts[round + 1];
        const auto written = std::find_if(first, end, [](Cell cell) { return cell != emptyCell; });
        raw.styles[starts[round]] = raw.styles[size_t(written - raw.cells.begin())];
        std::fill(first, end, raw.cellFor(labels[round]));
    }
    return true;
}

/// The table's one grand total belongs to no group.
bool endsInGrandTotal(const RawColumn& inner)
{
    return isWord("grand-total", keyword(inner.text(Row(inner.cells.size() - 1)))) &&
           std::ranges::count(inner.cells, inner.cells.back()) == 1;
}

bool fillFromAbove(RawColumn& raw, std::span<RawColumn* const> outer, std::span<RawColumn* const> inner)
{
    const auto hasInnerLabel = [&](Row row) {
        return std::ranges::any_of(inner, [&](const RawColumn* column) { return column->cells[row] != emptyCell; });
    };
    const auto startsGroup = [&](Row row) {
        return std::ranges::any_of(
            outer, [&](const RawColumn* column) { return column->cells[row] != column->cells[row - 1]; });
    };
    // Only totals stand above the first label. Further down, the column is one that most rows leave blank.
    constexpr Row mostRowsAbove = 4;
    const auto first =
        Row(std::ranges::find_if(raw.cells, [](Cell cell) { return cell != emptyCell; }) - raw.cells.begin());
    if (first > mostRowsAbove)
        return false;
    bool isFilled = false;
    const size_t end = raw.cells.size() - (endsInGrandTotal(*inner.front()) ? 1 : 0);
    for (Row row = first + 1; row < end; ++row) {
        if (raw.cells[row] == emptyCell && raw.cells[row - 1] != emptyCell && hasInnerLabel(row) && !startsGroup(row)) {
            raw.cells[row] = raw.cells[row - 1];
            isFilled = true;
        }
    }
    return isFilled;
}

} // namespace

const BodyColumn* fillLabelsDown(Body& body, Filling filling)
{
    std::vector<BodyColumn*> columns;
    std::vector<RawColumn*> labels;
    for (BodyColumn& column : std::span(body.columns).first(body.labelCount())) {
        if (column.holdsLabels() && !column.holdsSerials() && headingHint(column.info.id) != HeadingHint::Remark) {
            columns.push_back(&column);
            labels.push_back(&column.raw);
        }
    }
    const BodyColumn* firstFilled = nullptr;
    // The last column of labels tells the rows of a group apart, so its blanks are meant.
    for (size_t at = 0; at + 1 < labels.size(); ++at) {
        RawColumn& raw = *labels[at];
        if (columns[at]->info.role == Role::Section)
            continue;
        const auto inner = std::span(labels).subspan(at + 1);
        const auto hasNoBlank = [](const RawColumn* column) {
            return std::ranges::find(column->cells, emptyCell) == column->cells.end();
        };
        if (hasNoBlank(&raw))
            continue;
        // A file that writes its outer labels in every row needs to show more to be taken as leaving these out.
        const auto isLikely = [&] {
            const bool followsFullLabels = at > 0 && firstFilled == nullptr && !columns[at - 1]->hasMergedLabels &&
                                           columns[at - 1]->info.role != Role::Section && hasNoBlank(labels[at - 1]);
            return !columns[at]->hasMergedLabels && isWrittenOnce(raw) && differWithinGroups(raw, inner) &&
                   (!followsFullLabels || formsClearGroups(raw, *inner.front()));
        };
        const auto cycle = std::ranges::find_if(inner, hasNoBlank);
        const bool isFilled =
            (cycle != inner.end() && fillRounds(raw, roundsOf(**cycle))) ||
            ((filling == Filling::Always || isLikely()) && fillFromAbove(raw, std::span(labels).first(at), inner));
        if (isFilled && firstFilled == nullptr)
            firstFilled = columns[at];
    }
    return firstFilled;
}

} // namespace twstats
