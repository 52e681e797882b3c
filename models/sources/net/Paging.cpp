#include "models/sources/net/Paging.h"

#include "models/base/Text.h"
#include "models/read/formats/Pages.h"
#include "models/sources/net/Envelope.h"

#include <QSet>
#include <QUrlQuery>
#include <QXmlStreamReader>

namespace twstats {
namespace {

/// A last page of a few rows may repeat earlier rows by chance.
constexpr qint64 fewestToRepeat = 10;
constexpr size_t mostPages = 10'000;
/// Asked for where the address names no size: what the agencies' servers are reported to allow.
constexpr int largePage = 1000;

struct Parameter {
    QString name;
    qint64 value = 0;
};

std::optional<Parameter> parameterIn(const QString& address, const QStringList& keys)
{
    for (const auto& [name, text] : QUrlQuery(QUrl(address)).queryItems(QUrl::FullyDecoded)) {
        bool isNumber = false;
        if (const qint64 value = text.toLongLong(&isNumber); isNumber && keys.contains(plainKey(name)))
            return Parameter{name, value};
    }
    return {};
}

QString withParameter(const QString& address, const Parameter& parameter)
{
    QUrl url(address);
    QUrlQuery query(url);
    query.removeAllQueryItems(parameter.name);
    query.addQueryItem(parameter.name, QString::number(parameter.value));
    url.setQuery(query);
    return url.toString();
}

/// Whether it has a root element and nothing inside it, or only other empty elements.
bool isEmptyXml(const QByteArray& body)
{
    QXmlStreamReader xml(body);
    return xml.readNextStartElement() &&
           xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed().isEmpty() && !xml.hasError();
}

struct Page {
    Download download;
    Envelope envelope = Envelope::of(download.body);
    qint64 rows = 0;
    QStringList headings = {};
    /// A hash of each row, which tells a page that was sent before.
    std::vector<size_t> content = {};

    QString nextAddress() const { return download.next.isEmpty() ? envelope.nextAddress() : download.next; }
    bool isAskedForAsPage() const
    {
        return parameterIn(download.address, pageSizeKeys() + offsetKeys() + pageNumberKeys()).has_value();
    }

    std::optional<qint64> statedRows() const
    {
        const bool countsFromAddress =
            parameterIn(download.address, offsetKeys() + pageNumberKeys()) && !envelope.statedRows();
        return countsFromAddress ? envelope.bareTotal() : envelope.statedRows();
    }

    bool hasSignOfPages() const
    {
        return isAskedForAsPage() || envelope.statesMore().value_or(false) || envelope.statedRows() ||
               envelope.statedPages() || envelope.number({"limit", "pagesize"}) || !nextAddress().isEmpty();
    }
    /// `records` is the path of the list that holds the rows, in JSON.
    void read(const std::optional<QString>& records, const ReadOptions& options, Progress& progress)
    {
        if (records ? envelope.lists.value(*records, -1) == 0
                    : trimmed(viewOf(download.body)).empty() || isEmptyXml(download.body))
            return;
        ReadReport report;
        ReadContext context{options, report, progress};
        const Grid grid = readGrid(download.body, context);
        rows = records ? envelope.lists.value(*records) : qint64(grid.rowCount) - 1;
        content.resize(std::max<size_t>(grid.rowCount, 1) - 1);
        for (const RawColumn& column : grid.columns) {
            headings << toQString(column.text(0));
            for (Row row = 1; row < grid.rowCount; ++row)
                content[row - 1] = qHash(column.text(row), content[row - 1]);
        }
    }
};

/// Follows the pages after a first one that has been read.
class Pager {
public:
    explicit Pager(const Page& first) : m_first(first), m_size(parameterIn(first.download.address, pageSizeKeys())) {}

    enum class More { No, Perhaps, Likely, Yes };
    More after(const Page& last, qint64 rows, qint64 pages) const
    {
        const Envelope& envelope = m_first.envelope;
        const std::optional<qint64> statedRows = m_first.statedRows();
        // A count that equals the page's length may be that page's own.
        if (statedRows && *statedRows != m_first.rows)
            return rows < *statedRows ? More::Yes : More::No;
        if (const auto statedPages = envelope.statedPages())
            return pages < *statedPages ? More::Yes : More::No;
        if (const std::optional<bool> hasMore = last.envelope.statesMore())
            return *hasMore ? More::Yes : More::No;
        if (last.rows == 0)
            return More::No;
        if (!last.nextAddress().isEmpty())
            return More::Likely;
        if (pages > 1)
            return last.rows >= m_first.rows && m_first.nextAddress().isEmpty() ? More::Likely : More::No;
        if (last.rows == (m_size ? m_size->value : envelope.number({"limit", "pagesize"}).value_or(-1)))
            return More::Likely;
        // A server may cut a page shorter than was asked for.
        return !statedRows && (m_first.isAskedForAsPage() || last.rows % 100 == 0) ? More::Perhaps : More::No;
    }

    /// A server's own link may leave out the key or the format, so it is followed only where there is nothing to count.
    QString addressAfter(const Page& last, qint64 rows, qint64 pages) const
    {
        const QString& address = m_first.download.address;
        const Envelope& envelope = m_first.envelope;
        if (const auto offset = parameterIn(address, offsetKeys()))
            return withParameter(address, {offset->name, offset->value + rows});
        if (const auto number = parameterIn(address, pageNumberKeys()))
            return withParameter(address, {number->name, number->value + pages});
        const QString sizeKey = m_size ? plainKey(m_size->name) : QString();
        if (sizeKey == "top")
            return withParameter(address, {QString(m_size->name).replace("top", "skip", Qt::CaseInsensitive), rows});
        if (sizeKey == "resultrecordcount")
            return withParameter(address, {"resultOffset", rows});
        const auto number = envelope.number(pageNumberKeys());
        if (envelope.number({"offset"}) || (sizeKey == "limit" && !number))
            return withParameter(m_size ? address : withParameter(address, {"limit", largePage}), {"offset", rows});
        if (const QString next = last.nextAddress(); !next.isEmpty())
            return QUrl(last.download.address).resolved(next).toString();
        return withParameter(address, {"page", number.value_or(1) + pages});
    }

private:
    const Page& m_first;
    std::optional<Parameter> m_size;
};

[[noreturn]] void failAsPart(qint64 rows, const Message& reason, Error::Cause cause = Error::Cause::Other)
{
    fail({.what =
              [=] {
                  return Tr::tr("The table comes in pages, and only its first %Ln row(s) could be had. %1", nullptr,
                                int(rows))
                      .arg(reason());
              },
          .advice = [] { return Tr::tr("Try again later, or ask the publisher for the whole file."); },
          .cause = cause});
}

Page laterPage(const QString& address, const Page& first, const ReadOptions& options, Downloader& downloader,
               Progress& progress)
{
    if (QUrl(address).host() != QUrl(first.download.address).host())
        fail({[] { return Tr::tr("The next page is on another server."); }});
    Page page{downloader.getPart(address)};
    const std::optional<QString> records = first.envelope.records();
    const auto wasThere = [&](const QString& heading) { return first.headings.contains(heading); };
    if (!records || page.envelope.lists.contains(*records)) {
        page.read(records, options, progress);
        if (page.headings.isEmpty() ||
            std::ranges::count_if(page.headings, wasThere) * 2 > std::min(page.headings.size(), first.headings.size()))
            return page;
    }
    fail({[] { return Tr::tr("The server sent something other than the table."); }});
}

/// The reply may be a later page, and a server may count its pages, or its rows, from 0 or from 1.
Page firstPage(Download reply, const ReadOptions& options, Downloader& downloader, Progress& progress)
{
    const auto pageOf = [&](Download download) {
        Page page{std::move(download)};
        page.read(page.envelope.records(), options, progress);
        return page;
    };
    Page given = pageOf(std::move(reply));
    const QString address = given.download.address;
    const std::optional<Parameter> offset = parameterIn(address, offsetKeys());
    const std::optional<Parameter> place = offset ? offset : parameterIn(address, pageNumberKeys());
    if (!place || (offset && offset->value == 0))
        return given;
    const auto pageAt = [&](qint64 value) {
        Result<Page> page = attempt([&] {
            return value == place->value ? given
                                         : pageOf(downloader.getPart(withParameter(address, {place->name, value})));
        });
        progress.check();
        if (!page && page.error().cause == Error::Cause::Unreachable)
            fail(page.error());
        return page;
    };
    const Result<Page> zero = pageAt(0);
    const Result<Page> one = pageAt(1);
    if (zero && zero->rows > 0 && (!one || (zero->content != one->content && zero->rows >= one->rows)))
        return *zero;
    if (!one)
        fail(one.error());
    return *one;
}

std::vector<Download> pagesFrom(const Page& first, const ReadOptions& options, Downloader& downloader,
                                Progress& progress)
{
    const Pager pager(first);
    std::vector<Download> pages{first.download};
    QSet<size_t> seen(first.content.begin(), first.content.end());
    qint64 rows = first.rows;
    qint64 bytes = first.download.body.size();
    for (Page last = first;;) {
        const auto count = qint64(pages.size());
        const Pager::More more = pager.after(last, rows, count);
        if (const qint64 stated = first.statedRows().value_or(rows); stated != first.rows && rows > stated && count > 1)
            fail({[rows, stated] {
                      return Tr::tr("Its pages have %L1 rows, but the server says that there are %L2.")
                          .arg(rows)
                          .arg(stated);
                  },
                  [] { return Tr::tr("Try again later, or ask the publisher for the whole file."); }});
        if (more == Pager::More::No)
            return pages;
        if (pages.size() == mostPages || bytes > downloader.sizeLimit())
            failAsPart(rows, [limit = downloader.sizeLimit()] {
                return Tr::tr("The limit is %L1 pages or %L2 bytes.").arg(mostPages).arg(limit);
            });
        progress.report(rows, first.statedRows().value_or(first.envelope.statedPages().value_or(0) * first.rows));

        Result<Page> next = attempt(
            [&] { return laterPage(pager.addressAfter(last, rows, count), first, options, downloader, progress); });
        progress.check();
        const bool isRepeat = next && !next->content.empty() &&
                              next->rows >= std::min<qint64>(first.rows, fewestToRepeat) &&
                              std::ranges::all_of(next->content, [&](size_t row) { return seen.contains(row); });
        // An address that only looked as if it might have pages.
        const bool isRefused = !next && (next.error().cause == Error::Cause::NotFound ||
                                         (rows % 100 != 0 && next.error().cause != Error::Cause::Unreachable));
        if (more == Pager::More::Perhaps && (isRepeat || isRefused))
            return pages;
        if (!next)
            failAsPart(rows, next.error().what,
                       next.error().cause == Error::Cause::Unreachable ? Error::Cause::Unreachable
                                                                       : Error::Cause::Other);
        // A server that counts from 1 may answer page 0 with its last rows.
        if (const auto number = parameterIn(first.download.address, pageNumberKeys());
            isRepeat && count > 1 && number && number->value == 0) {
            Page second{pages[1]};
            second.read(second.envelope.records(), options, progress);
            return pagesFrom(second, options, downloader, progress);
        }
        if (isRepeat)
            failAsPart(rows, [] { return Tr::tr("The server sends the same page again."); });
        if (next->rows == 0 && more == Pager::More::Yes)
            failAsPart(rows, [] { return Tr::tr("The server says that there are more, but sends none."); });
        if (next->rows == 0)
            return pages;
        last = std::move(*next);
        seen.unite({last.content.begin(), last.content.end()});
        rows += last.rows;
        bytes += last.download.body.size();
        pages.push_back(last.download);
    }
}

} // namespace

bool mayBeOnePage(const Download& reply, const ReadOptions& options, Progress& progress)
{
    Page first{reply};
    if (!first.hasSignOfPages())
        return false;
    first.read(first.envelope.records(), options, progress);
    const bool isLater = parameterIn(reply.address, offsetKeys() + pageNumberKeys()).value_or(Parameter()).value > 1;
    return isLater || Pager(first).after(first, first.rows, 1) >= Pager::More::Likely;
}

std::vector<Download> allPages(Download reply, const ReadOptions& options, Downloader& downloader, Progress& progress)
{
    if (!Page{reply}.hasSignOfPages())
        return {std::move(reply)};
    const Page first = firstPage(std::move(reply), options, downloader, progress);
    return pagesFrom(first, options, downloader, progress);
}

} // namespace twstats
