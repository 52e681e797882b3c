#include "models/read/meaning/Words.h"
#include "models/read/structure/RowFeatures.h"
#include "models/read/structure/totals/LabelClues.h"
#include "models/values/PeriodParser.h"

#include <map>

namespace twstats {
namespace {

bool namesPeriod(const std::string& label)
{
    const ParsedPeriod parsed = parsePeriod(label);
    return parsed.period.isValid() || parsed.form == ParsedPeriod::Form::MonthOnly;
}

/// Whether `second` is the rest of the label that `first` starts, or its translation.
bool goesOn(const std::string& first, const std::string& second)
{
    const bool isNumbered = numberingOf(second) != 0;
    return (hasIdeographs(first) && isLatin(second)) || isWord("joins-below", squeezed(first)) ||
           (isWord("joins-above", squeezed(second)) && !isNumbered);
}

/// A label that filled its line goes on in the next, set in further than the labels on either side.
bool hangsFromAbove(const MeasuredLines& sheet, size_t at)
{
    constexpr qsizetype shortestWrapped = 10;
    const uint32_t column = sheet.lines[at].items.front().column;
    const auto indentOf = [&](size_t line) { return sheet.grid.columns[column].style(sheet.lines[line].row).indent; };
    return toQString(squeezed(sheet.text(at - 1, column))).size() >= shortestWrapped &&
           numberingOf(sheet.label(at)) == 0 && indentOf(at) > indentOf(at - 1) &&
           (at + 1 == sheet.lines.size() || indentOf(at) > indentOf(at + 1));
}

bool endsLabel(const MeasuredLines& sheet, size_t at)
{
    if (at == 0 || (sheet.contents[at - 1].values == 0 && !sheet.contents[at - 1].isLabelOnly))
        return false;
    const uint32_t column = sheet.lines[at].items.front().column;
    const std::string above = sheet.text(at - 1, column);
    const std::string label = sheet.label(at);
    // Translations stand right of the figures, where no section does.
    const bool isRightOfFigures = !sheet.contents[at].hasLabel && isLatin(label) && isLatin(above);
    return sheet.mergedFromAbove(at, CellShape::Figure) > 0 || isRightOfFigures || hangsFromAbove(sheet, at) ||
           (!above.empty() && goesOn(above, label));
}

bool isSetOff(const MeasuredLines& sheet, size_t at)
{
    const uint32_t column = sheet.lines[at].items.front().column;
    const RawColumn& labels = sheet.grid.columns[column];
    const CellStyle own = labels.style(sheet.lines[at].row);
    const CellStyle next = labels.style(sheet.lines[at + 1].row);
    const MergedRange* range = sheet.mergeAt(at, column);
    const bool spansFigures = range != nullptr && range->right >= sheet.contents[at].firstFigureColumn;
    return sheet.text(at + 1, column).empty() || (own.isBold && !next.isBold) || own.indent < next.indent ||
           spansFigures;
}

} // namespace

void addLabelFeatures(const MeasuredLines& sheet, std::vector<RoleScores>& scores)
{
    const auto headsRows = [&](size_t at) {
        return sheet.contents[at].isLabelOnly && at + 1 < scores.size() && !sheet.contents[at + 1].isLabelOnly;
    };
    std::map<std::string, size_t> firstLabels;
    for (size_t at = 0; at < scores.size(); ++at) {
        if (headsRows(at))
            ++firstLabels[sheet.label(at + 1)];
    }
    for (size_t at = 0; at < scores.size(); ++at) {
        if (!sheet.contents[at].isLabelOnly)
            continue;
        scores[at].addIf(RowFeature::EndsLabel, endsLabel(sheet, at));
        if (at + 1 == scores.size())
            continue;
        const std::string label = sheet.label(at);
        const std::string next = sheet.label(at + 1);
        scores[at].addIf(RowFeature::SectionWord,
                         isWord("section", squeezed(label)) || isWord("breakdown", keyword(label)) ||
                             (numberingOf(label) != 0 && numberingOf(label) != numberingOf(next)));
        scores[at].addIf(RowFeature::SetOff, isSetOff(sheet, at));
        // A year may stand over a section, but a year among years only lacks its figures.
        if (headsRows(at + 1) && !headsRows(at))
            scores[at].addIf(RowFeature::UnlikeBelow, namesPeriod(label) && !namesPeriod(next) &&
                                                          !namesPeriod(sheet.label(at + 2)) &&
                                                          sheet.contents[at + 2].values > 0);
        if (!headsRows(at) || sheet.contents[at + 1].values == 0)
            continue;
        const bool isOverMonths = namesPeriod(label) && parsePeriod(next).form == ParsedPeriod::Form::MonthOnly &&
                                  !sheet.text(at + 1, sheet.lines[at].items.front().column).empty();
        scores[at].addIf(RowFeature::YearOverMonths, isOverMonths);
        scores[at].addIf(RowFeature::UnlikeBelow,
                         namesPeriod(label) != namesPeriod(next) &&
                             !(isDigit(label.back()) && isDigit(next.back()) && label.size() == next.size()));
        scores[at].addIf(RowFeature::SameRowsFollow, firstLabels[next] > 1);
        // Where labels are English throughout, a Chinese line above them is a section.
        const bool isEnglishThroughout = at + 2 < scores.size() && isLatin(next) && isLatin(sheet.label(at + 2)) &&
                                         !sheet.contents[at + 2].isLabelOnly;
        scores[at].addIf(RowFeature::StartsLabel,
                         sheet.contents[at].hasLabel && goesOn(label, next) && !isEnglishThroughout);
    }
}

} // namespace twstats
