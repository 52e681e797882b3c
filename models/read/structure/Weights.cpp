#include "models/read/structure/Weights.h"

namespace twstats::weights {
namespace {

constexpr float no = impossible;

// clang-format off
// In the order of RowFeature.
constexpr std::array<ByRole, featureCount> features{{
//   Title Heading Section Start  Data   End   Note
    {-5,   -6,     -9,     -9,     6,    -9,   -5},   // Figures: values where the rows below have values
    { 0,    4,      0,      0,    -3,     0,    0},   // Names: words or periods where they have values
    { 0,    3,      0,      0,     0,     0,    0},   // ManyNames: three or more different ones
    { 0,    3,      0,      0,     0,     0,    0},   // HeadingWords: 人數, 金額, 男, a unit
    { 0,    2.5,    0,      0,     0,     0,    0},   // CornerWord: starts with 區域別, 項目, Year
    { 0,    2,      0,      0,     0,     0,    0},   // Subdivides: fills blanks that the names above leave
    { 0,    4,      0,      0,     0,     0,    0},   // Translates: each name above in the other language
    { 0,   -8,      0,      0,     0,     0,    0},   // NewLabel: a label of its own below the labels' heading
    { 0,    3.5,    0,      0,     0,     0,    0},   // HeadsFigures: one name that stands over just the figures
    {-3,    4,     -3,     -3,    -2,    -3,   -3},   // UnderMergedHeading: names above are merged into this row
    {-2,    6,      0,      0,     0,     0,   -2},   // YearsAcross: 2019, 2020, 2024
    {-2,    3,      0,      0,     0,     0,   -2},   // CountsAcross: 0, 1, 2 or 5, 10, 15
    {-2,   -2.5,    0,      0,     0,     0,   -2},   // RisesAcross: 103, 108, 112, which may be years or figures
    { 0,    15,     0,      0,     0,     0,    0},   // RepeatsHeading: says again what the first heading says
    {-4,    0,     no,     no,     0,    no,   -4},   // Full: fills much of the table's width
    { 0.5,  0,     no,     no,     0,    no,   -0.5}, // Sparse: fills little of it
    { 1.5, -2.5,   -1.5,   -2.5,  -1,    -2.5, -1.5}, // LabelOnly: one text, perhaps with its translation
    { 7,   -1,     -1,     -2,    -2,    -2,    3},   // Caption: a title, a unit, a date, "name: value"
    { 3,   -3,     -3,     -3,    -2,    -3,    7},   // NoteWord: 說明：, 資料來源
    { 1,   -2,     -1,     -1,    -2,    -1,    3},   // Sentence: long, or punctuated
    { 2,   -2,     -3,     -3,    -2,    -3,    5},   // PageNumber: a number alone, apart from the rows
    { 0,    0,      3,      0,     0,     0,    0},   // SectionWord: 按性別分, 一、…, a colon at the end
    { 0,    0,      2.5,    0,     0,     0,    0},   // SetOff: bolder, wider or further left than the next label
    { 0,    0,      3,      0,     0,     0,    0},   // UnlikeBelow: a period over names, or a name over periods
    { 0,    0,      3,      0,     0,     0,    0},   // SameRowsFollow: as they follow another such line
    { 0,    0,     -9,      0,     3,     0,    0},   // YearOverMonths: a year whose own figures are not yet known
    { 0,    0,      0,      0,     0,     8,    0},   // EndsLabel: translates the label above, or goes on from it
    { 0,    0,      0,      7,     0,     0,    0},   // StartsLabel: the next row's label translates it or goes on
}};

// A line for the role of the row above.
constexpr std::array<ByRole, roleCount> transitions{{
//   Title Heading Section Start  Data   End   Note
    { 0,    0,     -4,     -4,    -3,    no,   no},   // Title
    {no,   -0.5,    0,      0,     0,    no,   -4},   // Heading
    {no,   no,     -1,      0,     0,    -2,   -4},   // Section
    {no,   no,     no,     -2,     0,    no,   no},   // LabelStart
    {-4,   -9,      0,      0,     0,     0,    0},   // Data
    {-4,   -9,      0,      0,     0,    -1,    0},   // LabelEnd
    {-1,   -4,     -4,     -4,    -4,    no,    1},   // Note
}};

constexpr std::array<ByRole, roleCount> gaps{{
//   Title Heading Section Start  Data   End   Note
    { 0,    0,      0,      0,     0,     0,    0},   // Title
    { 0,   -1,      0,      0,     0,     0,    0},   // Heading
    { 0,    0,      0,      0,     0,    -4,    0},   // Section
    { 0,    0,      0,     -4,    -4,     0,    0},   // LabelStart
    { 2,    3,      0.3F,   0,     0,    -6,    2},   // Data
    { 2,    3,      0.3F,   0,     0,    -6,    2},   // LabelEnd
    { 1,    1,      1,      1,     1,     0,    0},   // Note
}};

} // namespace

//                   Title Heading Section Start  Data   End   Note
const ByRole first = { 0,    0,     -4,     -4,    -3,    no,   no};
const ByRole last =  {-12,  -2.8F,  -6,     no,     0,     0,    0};
const float closeCall = 1.2F;

const TotalWeights totals{
    .furtherColumns = 0.5,       // Columns move together (men, women, both), so all but the best count half.
    .columnThatAverages = -0.2,  // The total lies among its parts, as a rate's does.
    .columnThatDisagrees = -1.5,
    .mostLostToColumns = -8,     // Several long figures that agree outweigh any number of other columns.
    .convincingDigits = 3,       // Enough to leave further rows out of sums as repeats.

    .totalWord = 8,              // 總計, 小計
    .possibleWord = 2.5,         // 全市, a code of zeros
    .blankLabel = 5,             // It leaves a label blank that its parts fill.
    .indent = 4,
    .codePrefix = 2.5,           // Its code or its name begins those of its parts.
    .numbering = 2.5,            // 一、 above (一)
    .place = 3,                  // A county above townships.
    .bold = 2,
    .cueGoesFurther = 0.4,       // The share of its weight that a cue keeps if more rows stand under it.
    .likeProvedTotals = 4,       // Most labels of its kind are proved totals.

    .claim = -2.5,               // Less again for each place and length of run that could have been tried.
    .coversAllOthers = 0.5,
    .twoParts = -1,              // If no label speaks for it: one of three figures is often the others' sum.
    .onePart = -1.5,             // Rows may be equal for many reasons, so only the labels can speak for it.

    .firmLayout = 3,             // What the labels must score for a claim to stand without proof.
    .nearlyAddsUp = 1,           // As when a part is withheld or left out.
    .ratesOnly = 0.5,            // There is nothing that could add up.
    .partsFallShort = -0.5,      // Believed only if that lets other totals be proved.
    .layoutContradicted = -1.5,  // Indented rows that come to more than the row above them.
    .averageAmongSums = -5,      // A column that adds up in some rows does so in all.
    .totalWithoutParts = -2,
    .flatReading = -3,           // Labels to the left usually do group the rows.
};
// clang-format on

const ByRole& of(RowFeature feature)
{
    return features[size_t(feature)];
}

const ByRole& after(RowRole role)
{
    return transitions[size_t(role)];
}

const ByRole& afterGapBelow(RowRole role)
{
    return gaps[size_t(role)];
}

} // namespace twstats::weights
