#pragma once

#include "models/view/View.h"

namespace twstats {

class Adapter;

struct ReadyView {
    QString id;
    Name name;
    QString file;
};

struct CatalogColumn {
    ColumnInfo info;
    /// The publisher's headings besides the column's own id and names. A final * stands for anything.
    QStringList matches;
    /// A file must have it to be taken for this dataset.
    bool required = false;
};

/// An entry of resources/catalog.xml, which explains each attribute.
struct Dataset {
    QString id;
    Name section;
    Name name;
    Name publisher;
    Name remark;
    const Adapter* adapter = nullptr;
    /// The id of the made-up dataset that stands in while this one cannot be had.
    QString practice;
    /// How long a saved copy counts as current.
    int freshDays = 1;
    QString portalId;
    QString recordName;
    Frequency frequency = Frequency::None;
    Kind kind = Kind::Unknown;
    Unit unit;
    double mostPlausible = 0;
    QStringList addresses;
    QString yearlyAddress;
    int firstYear = 0;
    bool madeUp = false;
    std::vector<CatalogColumn> columns;
    std::vector<ReadyView> views;

    /// Null if it has no column of that id.
    const CatalogColumn* findColumn(const QString& columnId) const;
    /// With the kind and the unit of the dataset's figures.
    ColumnInfo asFigure(ColumnInfo info) const;
    const ReadyView* findView(const QString& viewId) const;
    /// The ready-made view applied to `source`. Fails if there is none of that id.
    View view(const QString& viewId, const Source& source) const;
};

[[noreturn]] void failForUnknownView(const QString& viewId, const QStringList& known);

const std::vector<Dataset>& catalog();
/// Null if there is none.
const Dataset* findDataset(const QString& id);

/// How long a download of this dataset or address counts as current.
int freshDaysOf(const QString& location);
/// Whether a dataset is downloaded from there.
bool isCatalogAddress(const QString& address);

/// The id of the portal's own list of datasets.
constexpr auto portalCatalogId = "data.gov.tw";

} // namespace twstats
