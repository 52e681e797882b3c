#pragma once

#include "models/table/Cell.h"
#include "models/table/Dictionary.h"
#include "models/values/Unit.h"

#include <QStringList>

#include <bit>
#include <memory>
#include <span>

namespace twstats {

struct Question;

enum class ColumnType { Text, Number, Period };

/// How a number column may be added up.
enum class Kind {
    Unknown,
    Flow,   ///< Adds up across periods: births.
    Stock,  ///< Adds up within one period only: students.
    Rate,   ///< Does not add up: a share, or so many in a thousand.
    Average ///< Does not add up: a wage, a price, an index.
};

/// What a column is for. Only figures are added up or drawn.
enum class Role {
    Figure,
    Period,
    Label,      ///< Names or sorts a row: a county, a degree, an age.
    Section,    ///< A label that the file gave as a line above its rows.
    Month,      ///< The numbers 1 to 12, beside a column of years.
    File,       ///< Says which file of the source a row came from.
    Code,       ///< Tells rows apart, but means nothing to a reader.
    Rank,       ///< A row's place in a ranking.
    Coordinate, ///< A longitude or a latitude.
    Stamp,      ///< A date that is not the table's period, such as when the file was made.
    Item,       ///< Says what the row's figures measure, or how they were counted. Its values are never added together.
    UnitName,   ///< The same for their unit.
    Remark      ///< Says something about a row, and may change from one period to the next.
};

/// What a figure's kind was decided by, from the strongest evidence to the weakest.
enum class KindReason {
    None,
    User,
    Catalogue,
    Declared,
    Totals,
    Years,
    RunningSum,
    Quotient,
    Heading,
    Unit,
    Item,
    PeriodHeading,
    Title,
    Neighbours,
    Movement
};

/// A figure that is `factor` times one column over another, by their ids.
struct Quotient {
    QString above;
    QString below;
    double factor = 1;
};

struct ColumnInfo {
    /// Unique in its table, and the same in both languages.
    QString id;
    Name name;
    /// What the publisher calls it: the text of each heading row.
    QStringList headings = {};
    Kind kind = Kind::Unknown;
    Unit unit = {};
    /// The heading under which the column is listed as a series, and how far it is indented there.
    Name family = {};
    int depth = 0;
    /// If unset, the role follows from the column's type.
    std::optional<Role> role = {};
    /// Set while the way that the column was read is in doubt. Nothing is worked out from it until that is answered.
    std::shared_ptr<const Question> question = {};
    KindReason kindReason = KindReason::None;
    /// It adds up across rows, even if its kind is not known.
    bool isCount = false;
    /// The figure that a first chart shows.
    bool isMain = false;
    std::optional<Quotient> quotient = {};
    /// Its rows measure different things, which the table's Item and UnitName columns tell apart.
    bool followsItem = false;
    /// If set, its kind and unit are those of the rows' items, and this is the kind of an item whose name does not say.
    std::optional<Kind> kindWithoutItem = {};
    /// Each cell holds several values with semicolons between them.
    bool isList = false;
    /// The most decimals that any value has.
    int places = 0;
    /// The values have more decimals than `places`, which then only says how many to show.
    bool isRounded = false;
    /// The id of the column whose change, average or index this one is.
    QString madeFrom = {};
    /// Where every series has had the same thing done to it, the name without that.
    Name shortName = {};
    /// The ids of the columns that this one adds up: its direct parts.
    QStringList parts = {};

    const Name& label() const { return shortName.isEmpty() ? name : shortName; }
    /// Takes the noise of binary fractions out of a sum or a difference of its values.
    double cleaned(double value) const { return rounded(value, isRounded ? 12 : places); }
    bool addsUp() const { return kind != Kind::Rate && kind != Kind::Average; }
    /// Whether its rows may be added without the user asking for a sum.
    bool isKnownToAddUp() const { return kind == Kind::Flow || kind == Kind::Stock || (isCount && addsUp()); }
    /// Only a percentage does; anything else changes by percent. A column that the user calls a rate counts as one.
    bool changesInPoints() const
    {
        return unit.isPercent() || unit.isPoints() ||
               (kind == Kind::Rate && kindReason == KindReason::User && !unit.isKnown());
    }
    /// For a column that a step works out from this one, which is then no longer what was read.
    void forgetEvidence()
    {
        kindReason = KindReason::None;
        quotient.reset();
        kindWithoutItem.reset();
        parts.clear();
    }
};

/// Immutable cells of one type. Copies share them.
class Column {
public:
    Column(ColumnInfo about, ColumnType type, std::vector<Cell> cells, std::shared_ptr<const Dictionary> dictionary);
    static Column ofNumbers(ColumnInfo about, const std::vector<double>& values);
    /// In these two, cell 1 is the first name or period.
    static Column ofNames(ColumnInfo about, const std::vector<Name>& names, std::vector<Cell> cells);
    static Column ofPeriods(ColumnInfo about, const std::vector<Period>& periods, std::vector<Cell> cells);

    ColumnInfo info;

    ColumnType type() const { return m_type; }
    bool isNumber() const { return m_type == ColumnType::Number; }
    Role role() const;
    bool isFigure() const { return role() == Role::Figure; }
    /// Whether a reader would name a row by it, as by a county or a year and not by a code or a remark.
    bool namesRows() const;
    /// True of period columns, and of text that begins with a period: "106年/ 新北市".
    bool hasPeriods() const { return !m_periods.empty(); }
    size_t size() const { return m_cells.size(); }
    /// Only number columns hold decimals; the cells of the others are all entries.
    std::span<const Cell> cells() const { return m_cells; }
    const Dictionary& dictionary() const { return *m_dictionary; }

    /// NaN where there is no value. For number columns.
    double number(Row row) const
    {
        const Cell cell = m_cells[row];
        const auto ifDecimal = uint64_t(int64_t(int32_t(cell)) >> 63);
        return std::bit_cast<double>((std::bit_cast<uint64_t>(decimal::value(cell)) & ifDecimal) |
                                     (std::bit_cast<uint64_t>(m_numbers[decimal::entryOr0(cell)]) & ~ifDecimal));
    }
    Reading reading(Row row) const;
    /// Null for a column that has none.
    const Lineage* lineage() const { return m_dictionary->lineage.get(); }
    /// For a column with a lineage.
    Lineage::Thing thing(Row row) const { return m_dictionary->things()[m_cells[row]]; }
    const Period& period(Row row) const { return m_periods[m_cells[row]]; }
    bool hasValue(Row row) const
    {
        if (isNumber())
            return !std::isnan(number(row));
        return m_type == ColumnType::Period ? period(row).isValid() : m_cells[row] != emptyCell;
    }
    /// A period whose reading is in doubt is shown and exported as it was written.
    bool hasSettledPeriod(Row row) const { return m_type == ColumnType::Period && hasValue(row) && !info.question; }
    size_t missingCount() const;
    /// The sum of all rows, at the speed of memory, if some are counts and the others have no value.
    std::optional<double> sumOfCounts() const;

    /// As an export writes it: a plain number, nothing for a no-value mark, anything else as published.
    std::string plain(Row row, Language language) const;
    /// The same, but a period in this calendar if one is given.
    std::string exported(Row row, std::optional<Calendar> calendar) const;
    /// As the window shows it, in the current language.
    QString shown(Row row, Calendar calendar = Calendar::Gregorian) const;
    /// A value of this column with its decimals and, for a percentage, its sign.
    QString shownValue(double value) const;

    /// A column of these rows' cells. `noRow` gives an empty cell.
    Column gathered(std::span<const Row> rows) const;
    /// One cell longer, with a text that need not fit the type: the label of a margin.
    Column withLastCell(const Name& text) const;
    /// Other cells, with the same entries behind them.
    Column withCells(std::vector<Cell> cells) const;
    Column withLineage(std::shared_ptr<const Lineage> lineage) const;
    /// The same cells with other entries behind them.
    Column withDictionary(ColumnType type, std::shared_ptr<const Dictionary> dictionary) const;

private:
    ColumnType m_type;
    std::shared_ptr<const std::vector<Cell>> m_storage;
    std::shared_ptr<const Dictionary> m_dictionary;
    std::span<const Cell> m_cells;
    std::span<const double> m_numbers;
    std::span<const Period> m_periods;
};

constexpr Row noRow = std::numeric_limits<Row>::max();

} // namespace twstats
