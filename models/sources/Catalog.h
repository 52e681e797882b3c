#pragma once

#include "models/view/View.h"

namespace twstats {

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
    QString adapter;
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

    const ReadyView* findView(const QString& viewId) const;
    /// The ready-made view applied to `source`. Fails if there is none of that id.
    View view(const QString& viewId, const Source& source) const;
};

const std::vector<Dataset>& catalog();
/// Null if there is none.
const Dataset* findDataset(const QString& id);

/// The id of the portal's own list of datasets.
constexpr auto portalCatalogId = "data.gov.tw";

} // namespace twstats
