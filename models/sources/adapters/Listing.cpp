#include "models/base/Parallel.h"
#include "models/sources/adapters/Adapter.h"

namespace twstats {
namespace {

/// A list that is there to be searched, such as the portal's. Only the columns that the catalogue names are kept.
class Listing : public Adapter {
public:
    bool accepts(const Dataset& /*dataset*/, const File& /*file*/) const override { return true; }
    bool claimsOtherFiles() const override { return false; }

    Table adapt(const Dataset& dataset, File file) const override
    {
        std::vector<Column>& columns = file.table.columns;
        std::erase_if(columns, [&](const Column& column) { return dataset.findColumn(column.info.id) == nullptr; });
        // Now, so that the first key of a search is as quick as the rest.
        parallelFor(columns.size(), [&](size_t index) { columns[index].dictionary().searchableTexts(); });
        return std::move(file.table);
    }
};

} // namespace

const Adapter& listingAdapter()
{
    static const Listing adapter;
    return adapter;
}

} // namespace twstats
