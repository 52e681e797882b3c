#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

/// The model by which a table's structure is found. Each reading of a sheet is scored by adding the weights of what it
/// explains, and the best one wins. A unit is about a tenfold change in the odds. Weights.cpp has every number.
namespace twstats {

enum class RowRole : uint8_t {
    Title, ///< Also a line of units, or the table's date.
    Heading,
    Section,    ///< A label on a line of its own, which applies to the rows below.
    LabelStart, ///< The first line of a label whose figures are on the next.
    Data,
    LabelEnd, ///< The rest of the label above, or its translation.
    Note
};
constexpr size_t roleCount = size_t(RowRole::Note) + 1;

/// What can be seen of a row. Each is there to a degree from 0 to 1.
enum class RowFeature : uint8_t {
    Figures,
    Names,
    ManyNames,
    HeadingWords,
    CornerWord,
    Subdivides,
    Translates,
    NewLabel,
    HeadsFigures,
    UnderMergedHeading,
    YearsAcross,
    CountsAcross,
    RisesAcross,
    RepeatsHeading,
    Full,
    Sparse,
    LabelOnly,
    Caption,
    NoteWord,
    Sentence,
    PageNumber,
    SectionWord,
    SetOff,
    UnlikeBelow,
    SameRowsFollow,
    YearOverMonths,
    EndsLabel,
    StartsLabel
};
constexpr size_t featureCount = size_t(RowFeature::StartsLabel) + 1;

namespace weights {

constexpr float impossible = -1000;
using ByRole = std::array<float, roleCount>;

const ByRole& of(RowFeature feature);
/// For a row that follows one of this role.
const ByRole& after(RowRole role);
/// Added where empty rows stand between the two.
const ByRole& afterGapBelow(RowRole role);
extern const ByRole first;
extern const ByRole last;
/// The user is asked if a reading that gives other figures comes this close to the best.
extern const float closeCall;

/// For the claim that a row or a column is the total of some others. It is believed at 0 and above.
struct TotalWeights {
    // Arithmetic: each digit in which the total agrees with the sum of its parts counts 1.
    double furtherColumns;
    double columnThatAverages;
    double columnThatDisagrees;
    double mostLostToColumns;
    double convincingDigits;
    // Labels.
    double totalWord;
    double possibleWord;
    double blankLabel;
    double indent;
    double codePrefix;
    double numbering;
    double place;
    double bold;
    double cueGoesFurther;
    double likeProvedTotals;
    // What chance could explain.
    double claim;
    double coversAllOthers;
    double twoParts;
    double onePart;
    // Claims that arithmetic does not prove.
    double firmLayout;
    double nearlyAddsUp;
    double ratesOnly;
    double partsFallShort;
    double layoutContradicted;
    double averageAmongSums;
    double totalWithoutParts;
    double flatReading;
};
extern const TotalWeights totals;

} // namespace weights
} // namespace twstats
