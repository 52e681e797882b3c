#include "models/sources/Fetch.h"

#include "models/sources/DatasetTable.h"
#include "models/sources/adapters/Adapter.h"
#include "models/sources/net/NetworkErrors.h"
#include "models/sources/net/Paging.h"
#include "models/sources/net/Portal.h"

#include <set>

namespace twstats {
namespace {

Download downloadWhole(const QString& address, const Download* before, const FetchContext& context)
{
    Download download = context.downloader.get(address, before);
    // With no declared length, a CSV that is cut at the end of a line looks whole but for this.
    if (context.loss == Loss::Refuse && before != nullptr && !download.body.isEmpty() &&
        download.body.size() + 2 < before->body.size() && before->body.startsWith(download.body)) {
        Error error = cutOffError();
        error.cause = Error::Cause::Loss;
        concerning(address, [&] { fail(error); });
    }
    return download;
}

int currentAcademicYear()
{
    constexpr int firstMonth = 8;
    const QDate today = QDate::currentDate();
    return today.year() - rocOffset - (today.month() < firstMonth ? 1 : 0);
}

class Fetcher {
public:
    Fetcher(const Dataset& dataset, const FetchContext& context) : m_dataset(dataset), m_context(context) {}

    SavedCopy run()
    {
        for (const QString& address : m_dataset.addresses)
            take(address);
        for (int year = m_dataset.firstYear; isYearly() && year <= currentAcademicYear(); ++year) {
            if (m_years.contains(year))
                continue;
            if (const auto error = take(QString(m_dataset.yearlyAddress).replace("{year}", QString::number(year)));
                error && error->cause != Error::Cause::NotFound)
                m_copy.failures[year] = inBothLanguages([&] { return error->what(); });
        }
        if (m_firstError && !m_dataset.portalId.isEmpty())
            takeFromPortal();
        if (m_copy.files.empty())
            fail(m_firstError.value_or(cutOffError()));

        std::erase_if(m_copy.failures, [this](const auto& failure) { return m_years.contains(failure.first); });
        for (size_t at = 0; isYearly() && m_context.previous != nullptr && at < m_context.previous->files.size(); ++at)
            std::ignore = attempt([&] { keep(m_context.previous->files[at]); });
        // A cancel above must not pass for a year that cannot be read, or the copy would be saved without it.
        m_context.progress.check();
        m_copy.fetched = QDateTime::currentDateTime();
        return m_copy;
    }

private:
    bool isYearly() const { return !m_dataset.yearlyAddress.isEmpty(); }

    /// Keeps the file if it is of the dataset and brings a year that no other has.
    void keep(const Download& download)
    {
        ReadTable file = readTable(download.body, {.totalsAreLabelled = true}, m_context.progress);
        const std::vector<int> years = academicYears(adaptFile(m_dataset, file, download.address));
        const size_t before = m_years.size();
        m_years.insert(years.begin(), years.end());
        if (!isYearly() || m_years.size() > before)
            m_copy.files.push_back(download);
    }

    std::optional<Error> take(const QString& address)
    {
        m_tried.insert(address);
        // A host that is down would cost a time-out for each of its files.
        const QString host = QUrl(address).host();
        if (m_downHosts.contains(host))
            return m_downHosts.at(host);
        const Download* before = m_context.previous != nullptr ? m_context.previous->find(address) : nullptr;
        const auto result = attempt(
            [&] { return concerning(address, [&] { return keep(downloadWhole(address, before, m_context)); }); });
        m_context.progress.check();
        if (result)
            return {};
        m_copy.errors.push_back(result.error());
        if (result.error().cause == Error::Cause::Unreachable)
            m_downHosts.emplace(host, result.error());
        if (!m_firstError || m_firstError->cause == Error::Cause::NotFound)
            m_firstError = result.error();
        return result.error();
    }

    void takeFromPortal()
    {
        constexpr size_t mostTried = 24;
        const auto listing = attempt([&] {
            return readListing(m_dataset.portalId, m_context.downloader.get(listingAddress(m_dataset.portalId)).body);
        });
        m_context.progress.check();
        const std::optional<Error> ownError = m_firstError;
        for (size_t at = 0;
             listing && at < std::min(listing->files.size(), mostTried) && (isYearly() || m_copy.files.empty()); ++at) {
            if (const PortalFile& file = listing->files[at]; file.isTable() && !m_tried.contains(file.address))
                take(file.address);
        }
        m_firstError = ownError;
    }

    const Dataset& m_dataset;
    const FetchContext& m_context;
    SavedCopy m_copy;
    std::set<int> m_years;
    std::set<QString> m_tried;
    std::map<QString, Error> m_downHosts;
    std::optional<Error> m_firstError;
};

} // namespace

SavedCopy fetchDataset(const Dataset& dataset, const FetchContext& context)
{
    return Fetcher(dataset, context).run();
}

SavedCopy fetchAddress(const SourceFile& source, const FetchContext& context)
{
    // That a first page is unchanged says nothing about the others.
    const bool wasOneFile = context.previous != nullptr && context.previous->files.size() == 1;
    return concerning(source.location, [&] {
        Download first =
            downloadWhole(source.location, wasOneFile ? &context.previous->files.front() : nullptr, context);
        return SavedCopy{allPages(std::move(first), source.options, context.downloader, context.progress),
                         QDateTime::currentDateTime(),
                         {}};
    });
}

} // namespace twstats
