#include "models/read/formats/Pages.h"

#include <QBuffer>
#include <map>

namespace twstats {
namespace {

Grid readPages(const QByteArrayList& pages, ReadContext& context)
{
    Grid whole;
    whole.rowCount = 1;
    // By a heading, and how many of its page's columns have that heading before it.
    std::map<std::pair<std::string, int>, size_t> places;
    for (const QByteArray& bytes : pages) {
        ReadReport ofLaterPage;
        ReadContext own{context.options, places.empty() ? context.report : ofLaterPage, context.progress};
        const Grid page = readGrid(bytes, own);
        std::map<std::string, int> uses;
        for (const RawColumn& column : page.columns) {
            context.progress.check();
            const std::string heading = column.text(0);
            const auto [place, isNew] = places.try_emplace({heading, uses[heading]++}, places.size());
            if (isNew)
                whole.put(0, place->second, heading);
            for (Row row = 1; row < page.rowCount; ++row)
                whole.put(whole.rowCount + row - 1, place->second, column.text(row));
        }
        whole.rowCount += std::max<Row>(page.rowCount, 1) - 1;
        whole.keyed = page.keyed;
    }
    return whole;
}

} // namespace

Grid readGrid(QByteArray bytes, ReadContext& context)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readGrid(buffer, context);
}

Sheet joinedPages(const QByteArrayList& pages)
{
    return {{}, [pages](ReadContext& context) { return readPages(pages, context); }};
}

} // namespace twstats
