#include "models/read/structure/RowRoles.h"

#include "models/read/meaning/Words.h"

#include <algorithm>
#include <set>

namespace twstats {
namespace {

using weights::ByRole;

/// For each line and role, the score of the best sequence that gives the line that role.
std::vector<ByRole> bestScores(const std::vector<Line>& lines, const std::vector<RoleScores>& scores)
{
    const auto step = [&](size_t at, size_t from, size_t to) {
        if (lines[at].followsData)
            return weights::after(RowRole(from))[size_t(RowRole::Data)] + weights::after(RowRole::Data)[to];
        return weights::after(RowRole(from))[to] +
               (lines[at].followsGap ? weights::afterGapBelow(RowRole(from))[to] : 0);
    };
    // Only differences matter, and small numbers keep a float exact.
    const auto levelled = [](ByRole values) {
        const float best = std::ranges::max(values);
        std::ranges::transform(values, values.begin(), [&](float value) { return value - best; });
        return values;
    };
    constexpr float lowest = std::numeric_limits<float>::lowest();
    std::vector<ByRole> best(lines.size());
    for (size_t at = 0; at < lines.size(); ++at) {
        for (size_t to = 0; to < roleCount; ++to) {
            float upTo = at == 0 ? weights::first[to] : lowest;
            for (size_t from = 0; at > 0 && from < roleCount; ++from)
                upTo = std::max(upTo, best[at - 1][from] + step(at, from, to));
            best[at][to] = upTo + scores[at][to];
        }
        best[at] = levelled(best[at]);
    }
    ByRole onwards = weights::last;
    for (size_t at = lines.size(); at-- > 0;) {
        ByRole before;
        before.fill(lowest);
        for (size_t to = 0; to < roleCount; ++to) {
            best[at][to] += onwards[to];
            for (size_t from = 0; from < roleCount; ++from)
                before[from] = std::max(before[from], step(at, from, to) + scores[at][to] + onwards[to]);
        }
        best[at] = levelled(best[at]);
        onwards = levelled(before);
    }
    return best;
}

std::vector<RowRole> rolesOf(const std::vector<ByRole>& best)
{
    // A tie goes to the role that keeps the row in the table.
    constexpr std::array preference{RowRole::Data,    RowRole::Section, RowRole::LabelEnd, RowRole::LabelStart,
                                    RowRole::Heading, RowRole::Note,    RowRole::Title};
    std::vector<RowRole> roles;
    roles.reserve(best.size());
    for (const ByRole& scores : best)
        roles.push_back(*std::ranges::max_element(preference, {}, [&](RowRole role) { return scores[size_t(role)]; }));
    return roles;
}

size_t firstOf(const std::vector<RowRole>& roles, bool (*isWanted)(RowRole))
{
    return size_t(std::ranges::find_if(roles, isWanted) - roles.begin());
}

size_t headingStart(const std::vector<RowRole>& roles)
{
    return firstOf(roles, [](RowRole role) { return role != RowRole::Title; });
}

size_t bodyStart(const std::vector<RowRole>& roles)
{
    return firstOf(roles, [](RowRole role) { return role != RowRole::Title && role != RowRole::Heading; });
}

/// Records have their keys for a heading, at most a record that translates them, and sections only where a
/// record without figures says how the next ones are divided: 按性別分.
void keepToRecords(const MeasuredLines& sheet, std::vector<RoleScores>& scores)
{
    for (size_t at = 0; at < scores.size(); ++at) {
        const LineContent& content = sheet.contents[at];
        if (at == 1 && content.values == 0 && !content.names.empty()) {
            for (const RowRole role : {RowRole::Title, RowRole::Section, RowRole::LabelStart, RowRole::Note})
                scores[at].forbid(role);
        } else if (at > 0 && at + 1 < scores.size() && content.isLabelOnly &&
                   isWord("divides", keyword(sheet.label(at)))) {
            scores[at].force(RowRole::Section);
        } else {
            scores[at].force(at == 0 ? RowRole::Heading : RowRole::Data);
        }
    }
}

void keepToOptions(const MeasuredLines& sheet, const ReadOptions& options, std::vector<RoleScores>& scores)
{
    if (!options.skipRows && !options.headingRows)
        return;
    qint64 top = std::max(0, options.skipRows.value_or(0));
    if (!options.skipRows) {
        const size_t start = headingStart(rolesOf(bestScores(sheet.lines, scores)));
        top = start < sheet.lines.size() ? sheet.lines[start].row : 0;
    }
    const qint64 body = top + std::max(0, options.headingRows.value_or(0));
    for (size_t at = 0; at < scores.size(); ++at) {
        if (const Row row = sheet.lines[at].row; row < body) {
            scores[at].force(row < top ? RowRole::Title : RowRole::Heading);
            continue;
        }
        scores[at].forbid(RowRole::Title);
        if (options.headingRows)
            scores[at].forbid(RowRole::Heading);
        break;
    }
}

/// Pages and appended files repeat the first heading. Returns the lines that do.
std::vector<uint8_t> favourRepeatedHeadings(const MeasuredLines& sheet, const std::vector<RowRole>& roles,
                                            std::vector<RoleScores>& scores)
{
    std::vector<uint8_t> repeats(roles.size());
    const size_t body = bodyStart(roles);
    constexpr size_t mostHeadingLines = 12;
    for (size_t original = headingStart(roles), count = 0; original < body && count < mostHeadingLines;
         ++original, ++count) {
        const auto& items = sheet.lines[original].items;
        for (size_t at = body; at < roles.size(); ++at) {
            const auto isSame = [&](const Line::Item& item) {
                return sheet.text(at, item.column) == sheet.text(original, item.column);
            };
            if (sheet.lines[at].items.size() == items.size() && std::ranges::all_of(items, isSame)) {
                scores[at] = {};
                scores[at].add(RowFeature::RepeatsHeading, 1);
                repeats[at] = 1;
            }
        }
    }
    return repeats;
}

Doubt headingOrData(Row top, Row row)
{
    const auto answer = [&](Message text, Row headingRows) {
        return Doubt::Answer{std::move(text),
                             {.skipRows = int(top), .headingRows = int(headingRows)},
                             QString("--skip-rows %1 --heading-rows %2").arg(top).arg(headingRows)};
    };
    return {[row] { return Tr::tr("Does row %1 name the columns, or does it hold figures?").arg(row + 1); },
            {answer([] { return Tr::tr("It names the columns"); }, row + 1 - top),
             answer([] { return Tr::tr("It holds figures"); }, row - top)}};
}

Doubt oneTableOrTwo(Row row)
{
    return {[row] { return Tr::tr("Does a second table start in row %1?").arg(row + 1); },
            {{[] { return Tr::tr("Yes: read the first table"); }, {.table = 1}, "--table 1"},
             {[] { return Tr::tr("No: it is all one table"); }, {.table = ReadOptions::wholeSheet}, "--table whole"}}};
}

void askAboutCloseCalls(const MeasuredLines& sheet, const std::vector<ByRole>& best, const std::vector<RowRole>& roles,
                        ReadContext& context)
{
    const auto isClose = [&](size_t at) {
        return std::min(best[at][size_t(RowRole::Heading)], best[at][size_t(RowRole::Data)]) > -weights::closeCall;
    };
    const size_t top = headingStart(roles);
    const size_t body = bodyStart(roles);
    // Only a line with figures can change one, and only the two at the heading's edge can change sides.
    for (size_t at = std::max(top + 1, body) - 1; at <= body && at < roles.size(); ++at) {
        if (!context.options.headingRows && sheet.contents[at].values > 0 && isClose(at)) {
            context.report.doubts.push_back(headingOrData(sheet.lines[top].row, sheet.lines[at].row));
            break;
        }
    }
    for (size_t at = body + 1; at + 1 < roles.size() && context.options.table == 0; ++at) {
        if (isClose(at) && sheet.contents[at - 1].values > 0 && sheet.contents[at + 1].values > 0) {
            context.report.doubts.push_back(oneTableOrTwo(sheet.lines[at].row));
            break;
        }
    }
}

} // namespace

std::vector<RowRole> findRoles(const MeasuredLines& sheet, ReadContext& context)
{
    std::vector<RoleScores> scores = scoreLines(sheet);
    if (sheet.grid.keyed)
        keepToRecords(sheet, scores);
    keepToOptions(sheet, context.options, scores);
    const std::vector<RowRole> atFirst = rolesOf(bestScores(sheet.lines, scores));
    const std::vector<uint8_t> repeats = favourRepeatedHeadings(sheet, atFirst, scores);
    if (context.options.table == ReadOptions::wholeSheet) {
        for (size_t at = bodyStart(atFirst); at < scores.size(); ++at) {
            if (repeats[at] == 0)
                scores[at].forbid(RowRole::Heading);
        }
    }
    const std::vector<ByRole> best = bestScores(sheet.lines, scores);
    std::vector<RowRole> roles = rolesOf(best);
    askAboutCloseCalls(sheet, best, roles, context);
    return roles;
}

} // namespace twstats
