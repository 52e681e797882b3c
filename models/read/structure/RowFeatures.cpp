#include "models/read/structure/RowFeatures.h"

#include "models/base/Match.h"
#include "models/read/meaning/Words.h"

namespace twstats {
namespace {

bool isSentence(const std::string& text)
{
    constexpr qsizetype longestLabel = 30;
    return containsAny(text, {"。", "，", "；", "http"}) || text.starts_with('*') ||
           toQString(squeezed(text)).size() > (isLatin(text) ? 2 * longestLabel : longestLabel) ||
           isWord("note-end", squeezed(text));
}

/// 1, －94－
bool isPageNumber(const std::string& text)
{
    const std::string plain = squeezed(text);
    return plain.size() <= 5 && plain.find_first_not_of("-0123456789") == std::string::npos &&
           std::ranges::any_of(plain, isDigit);
}

void addOwnFeatures(const MeasuredLines& sheet, size_t at, RoleScores& scores)
{
    const Line& line = sheet.lines[at];
    const LineContent& content = sheet.contents[at];
    const size_t filled = line.items.size();
    const bool isFull = !content.isLabelOnly && filled * 3 > content.width;
    const bool isAllCaptions = content.captions == filled;
    scores.addIf(RowFeature::LabelOnly, content.isLabelOnly);
    scores.addIf(RowFeature::Full, isFull && !isAllCaptions);
    scores.addIf(RowFeature::Sparse, !content.isLabelOnly && (!isFull || isAllCaptions));
    if (content.values > 1 && content.values * 2 >= content.figureColumns)
        return;
    const std::string label = sheet.label(at);
    // In a list of one column, any text may be an item.
    const bool isList = content.width == 1;
    // A caption among a few other cells takes them with it.
    const float captionShare = float(content.captions) / float(filled);
    scores.add(RowFeature::Caption, isList ? 0.0F : std::min(1.0F, captionShare * (isFull ? 1.0F : 2.0F)));
    scores.addIf(RowFeature::NoteWord,
                 beginsNote(label) && (filled <= 3 || !isFull || !content.names.empty()) && !(isList && at == 0));
    scores.addIf(RowFeature::Sentence, !isFull && isSentence(label));
    scores.addIf(RowFeature::PageNumber, filled == 1 && !isList && isPageNumber(label) &&
                                             (line.followsGap || label.ends_with("－") || label.ends_with('-')));
}

} // namespace

void RoleScores::add(RowFeature feature, float degree)
{
    const weights::ByRole& byRole = weights::of(feature);
    for (size_t role = 0; role < roleCount; ++role)
        m_scores[role] += degree * byRole[role];
}

void RoleScores::force(RowRole role)
{
    m_scores.fill(10 * weights::impossible);
    m_scores[size_t(role)] = 0;
}

const MergedRange* MeasuredLines::mergeAt(size_t line, size_t column) const
{
    const auto corner = [](const MergedRange& range) { return std::pair<Row, size_t>(range.top, range.left); };
    const std::pair wanted(lines[line].row, column);
    const auto found = std::ranges::lower_bound(grid.merges, wanted, {}, corner);
    return found != grid.merges.end() && corner(*found) == wanted ? &*found : nullptr;
}

size_t MeasuredLines::mergedFromAbove(size_t line, CellShape shape) const
{
    if (line == 0 || grid.merges.empty())
        return 0;
    return size_t(std::ranges::count_if(lines[line - 1].items, [&](const Line::Item& item) {
        const MergedRange* range = item.shape == shape ? mergeAt(line - 1, item.column) : nullptr;
        return range != nullptr && range->bottom >= lines[line].row;
    }));
}

std::vector<RoleScores> scoreLines(const MeasuredLines& sheet)
{
    std::vector<RoleScores> scores(sheet.lines.size());
    for (size_t at = 0; at < scores.size(); ++at)
        addOwnFeatures(sheet, at, scores[at]);
    addHeadingFeatures(sheet, scores);
    addLabelFeatures(sheet, scores);
    return scores;
}

} // namespace twstats
