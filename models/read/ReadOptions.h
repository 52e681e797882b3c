#pragma once

#include "models/table/Column.h"
#include "models/values/PeriodParser.h"

#include <QMap>

#include <optional>

namespace twstats {

/// The user's corrections to how a file is read. Whatever is unset is worked out from the file.
struct ReadOptions {
    QString encoding = {};
    QString separator = {};
    /// From 1, counting the sheets of a workbook or the files of an archive.
    int sheet = 0;
    /// Rows above the heading.
    std::optional<int> skipRows = {};
    std::optional<int> headingRows = {};
    std::optional<DecimalMark> decimalMark = {};
    DayOrder dayOrder = DayOrder::Unknown;
    /// By column id.
    QMap<QString, ColumnType> types = {};
    QStringList dashIsZero = {};
    /// Whether a row is a total, by rowLabel(), which unlike a row number survives an update of the file.
    QMap<QString, bool> totals = {};
    /// From 1, where a sheet holds several tables. wholeSheet reads all of its rows as one.
    int table = 0;
    static constexpr int wholeSheet = -1;
    /// True reads all sheets that have the same headings, and false one. If unset, a sheet brings its continued pages.
    std::optional<bool> allSheets = {};
    /// Whether a blank label means the label above it.
    std::optional<bool> fillDown = {};
    /// Where rows do not add up to their total, whether sums take the total or the rows.
    std::optional<bool> trustTotals = {};

    /// For a dataset's own files, which are known to have no total that is not called one. It is not stored.
    bool totalsAreLabelled = false;

    /// The names under which a view stores them. Users' files hold these names: add to them, but never change one.
    void fields(auto& field)
    {
        field("encoding", encoding);
        field("separator", separator);
        field("sheet", sheet);
        field("skip-rows", skipRows);
        field("heading-rows", headingRows);
        field("decimal", decimalMark);
        field("dates", dayOrder);
        field("types", types);
        field("dash-is-zero", dashIsZero);
        field("totals", totals);
        field("table", table);
        field("all-sheets", allSheets);
        field("fill-down", fillDown);
        field("trust-totals", trustTotals);
    }

    /// With the choices that `other` has made in place of these.
    ReadOptions overruledBy(const ReadOptions& other) const
    {
        const auto either = [&]<class T>(T ReadOptions::* choice) {
            return other.*choice != T() ? other.*choice : this->*choice;
        };
        using R = ReadOptions;
        // Marks are given one at a time.
        QMap<QString, bool> allMarks = totals;
        allMarks.insert(other.totals);
        return {either(&R::encoding),    either(&R::separator),
                either(&R::sheet),       either(&R::skipRows),
                either(&R::headingRows), either(&R::decimalMark),
                either(&R::dayOrder),    either(&R::types),
                either(&R::dashIsZero),  allMarks,
                either(&R::table),       either(&R::allSheets),
                either(&R::fillDown),    either(&R::trustTotals)};
    }
    bool operator==(const ReadOptions&) const = default;
};

} // namespace twstats
