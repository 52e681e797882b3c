#include "models/sources/Library.h"

#include "models/base/Files.h"
#include "models/base/Parallel.h"
#include "models/engine/Evaluate.h"
#include "models/engine/Rules.h"
#include "models/read/meaning/Meaning.h"
#include "models/sources/DatasetTable.h"
#include "models/sources/FileNames.h"
#include "models/sources/ImportChoices.h"
#include "models/sources/PortalFiles.h"
#include "models/sources/SeveralFiles.h"
#include "models/sources/adapters/Adapter.h"
#include "models/sources/net/Envelope.h"
#include "models/table/Concatenate.h"
#include "models/view/ViewFile.h"

#include <QSet>
#include <algorithm>

namespace twstats {
namespace {

QString titleOf(const SourceFile& file)
{
    return file.credit.title.isEmpty() ? QFileInfo(file.name()).completeBaseName() : file.credit.title;
}

/// A file from disk or from an address, which gets a dataset's adapter if it has its columns.
Loaded loadTable(ReadTable read, LoadedFile file)
{
    attachQuestions(read, file.source);
    file.totalRows = read.table.totals.size();
    file.dataset = recognise(read, file.source.location);
    if (file.dataset != nullptr)
        read.table = adaptFile(*file.dataset, read, file.source.location);
    else
        inferMeaning(read, titleOf(file.source));
    file.report = std::move(read.report);
    return {file.source, Slice::whole(std::move(read.table)), {file}, file.dataset};
}

Loaded loadCopy(const SourceFile& file, const SavedCopy& copy, Progress& progress)
{
    const Dataset* dataset = findDataset(file.location);
    const auto read = [&] { return readPages(copy.bodies(), file.options, progress); };
    Loaded loaded = dataset != nullptr ? loadDataset(*dataset, copy, progress)
                                       : loadTable(concerning(file.location, read), {.source = file, .copy = copy});
    loaded.source = file;
    return loaded;
}

/// A reply that was saved from a browser may say that it is one page of many.
void noteIfOnePage(Loaded& loaded)
{
    constexpr qint64 largestPage = 5'000'000;
    const QFileInfo file(loaded.source.soleLocation());
    if (file.suffix().toLower() != "json" || file.size() > largestPage)
        return;
    const Envelope envelope = Envelope::of(readWholeFile(file.filePath(), largestPage));
    const qint64 rows = envelope.lists.value(envelope.records().value_or(QString()));
    if (const qint64 stated = envelope.statedRows().value_or(0); stated > rows)
        loaded.notices.push_back({[rows, stated] {
            return Tr::tr("This file is one page, with %L1 of %L2 rows. Open its address to get them all.")
                .arg(rows)
                .arg(stated);
        }});
}

int yearOf(const Loaded& loaded)
{
    const bool isCredited = std::ranges::any_of(
        loaded.files, [](const LoadedFile& file) { return file.isBuiltIn() || !file.source.credit.title.isEmpty(); });
    const Table& table = *loaded.slice.table;
    return isCredited && table.periodColumn() != nullptr ? spanOfPeriods(loaded.slice, table.mainFigure()).second.year
                                                         : 0;
}

bool hasChanged(const Loaded& loaded)
{
    const auto isFolder = [](const SourceFile& file) { return QFileInfo(file.location).isDir(); };
    // A folder may have gained files, and is read again only when the user opens it or asks for that.
    return std::ranges::any_of(loaded.source.files, isFolder) ||
           std::ranges::any_of(loaded.files, [](const LoadedFile& file) {
               return file.modified.isValid() && file.modified != QFileInfo(file.source.location).lastModified();
           });
}

} // namespace

Library::Library(NetworkOptions network, const QString& folder)
    : m_folder(folder), m_downloads(std::move(network), folder)
{
}

LoadedPtr Library::openWithin(const Source& source, int depth, Progress& progress)
{
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find(m_recent, source, &Loaded::source);
        if (found != m_recent.end()) {
            std::rotate(m_recent.begin(), found, found + 1);
            return m_recent.front();
        }
    }
    return remember(loadFiles(source, depth, progress));
}

Loaded Library::loadFiles(const Source& source, int depth, Progress& progress)
{
    const std::vector<SourceFile> files = filesOf(source);
    if (files.empty())
        fail({[] { return Tr::tr("Name a source: a dataset, files or an address."); }});
    if (files == source.files && files.size() == 1)
        return loadFile(files.front(), m_renewal, depth, progress);
    std::vector<Loaded> parts(files.size());
    parallelFor(files.size(), [&](size_t at) { parts[at] = loadFile(files[at], m_renewal, depth, progress); });
    return combineFiles(source, std::move(parts));
}

LoadedPtr Library::refresh(const SourceFile& file, Progress& progress, Loss loss)
{
    Loaded loaded = loadFile(file, {Renewal::When::Always, loss}, 0, progress);
    dropTablesWith(file.location);
    return remember(std::move(loaded));
}

View Library::readView(const QString& path) const
{
    View view = readViewFile(path);
    m_consent.require(view);
    return view;
}

LoadedPtr Library::remember(Loaded loaded)
{
    // A reader that was cancelled may have passed over a sheet or a file.
    checkCancelled();
    loaded.mirror = network().mirror;
    loaded.year = yearOf(loaded);
    auto shared = std::make_shared<const Loaded>(std::move(loaded));
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_recent, [&](const LoadedPtr& other) { return other->source == shared->source; });
    m_recent.push_front(shared);
    // The newest stays whatever its size; older ones only while they are small.
    constexpr size_t mostCellsKept = 50'000'000;
    constexpr size_t mostKept = 8;
    size_t cells = 0;
    for (size_t at = 1; at < m_recent.size(); ++at) {
        cells += m_recent[at]->slice.size() * m_recent[at]->slice.table->columns.size();
        if (cells > mostCellsKept || at == mostKept)
            m_recent.resize(at);
    }
    return shared;
}

Loaded Library::loadFile(const SourceFile& file, Renewal renewal, int depth, Progress& progress)
{
    const Dataset* dataset = findDataset(file.location);
    if (dataset != nullptr && dataset->madeUp) {
        SavedCopy builtIn;
        for (const QString& resource : dataset->addresses)
            builtIn.files.push_back({resource, readResource(resource)});
        return loadDataset(*dataset, std::move(builtIn), progress);
    }
    if (!portalIdIn(file.location).isEmpty())
        return loadLink(file, renewal, progress);
    if (dataset != nullptr || isAddress(file.location))
        return m_downloads.load(
            file, renewal, [&](const SavedCopy& copy) { return loadCopy(file, copy, progress); }, progress);
    if (isViewFile(file.location))
        return resultOfView(file, depth, progress);
    LoadedFile onDisk{.source = file, .modified = QFileInfo(file.location).lastModified()};
    Loaded loaded = loadTable(readFile(file.location, file.options, progress), std::move(onDisk));
    noteIfOnePage(loaded);
    return loaded;
}

Loaded Library::loadLink(const SourceFile& link, Renewal renewal, Progress& progress)
{
    const auto read = [&](const SavedCopy& listing) {
        const PortalDataset dataset = readListing(portalIdIn(link.location), listing.files.front().body);
        Source tables;
        tables.files = tablesBehind(link, dataset);
        if (std::ranges::any_of(tables.files,
                                [](const SourceFile& file) { return !portalIdIn(file.location).isEmpty(); }))
            fail(errorAskingForFile(link, dataset, [] { return Tr::tr("Some are links to other datasets."); }));
        Result<Loaded> loaded = attempt([&] {
            Loaded together = loadFiles(tables, 0, progress);
            requireFilesApart(together.slice);
            return together;
        });
        progress.check();
        if (!loaded && tables.files.size() > 1 && loaded.error().cause != Error::Cause::Unreachable)
            fail(errorAskingForFile(link, dataset, [error = loaded.error()] { return error.summary(); }));
        if (!loaded)
            fail(loaded.error());
        loaded->source = link;
        loaded->listings.push_back({.source = link, .copy = listing});
        return std::move(*loaded);
    };
    return m_downloads.load(link, renewal, read, progress);
}

Loaded Library::resultOfView(const SourceFile& file, int depth, Progress& progress)
{
    constexpr int deepest = 4;
    if (depth > deepest)
        fail({.what = [] { return Tr::tr("Saved views use one another in a circle."); }, .file = file.location});
    Loaded loaded{file};
    loaded.files.push_back({.source = file, .modified = QFileInfo(file.location).lastModified()});
    const View view = readView(file.location);
    QSet<const Loaded*> seen;
    const auto load = [&](const Source& source) {
        const LoadedPtr used = openWithin(source, depth + 1, progress);
        if (!seen.contains(used.get())) {
            seen << used.get();
            std::ranges::copy(used->files, std::back_inserter(loaded.files));
            std::ranges::copy(used->listings, std::back_inserter(loaded.listings));
            std::ranges::copy(used->notices, std::back_inserter(loaded.notices));
        }
        return used->slice;
    };
    const Outcome outcome = evaluate(view, load(view.source), load, progress);
    if (outcome.error)
        concerning(file.location, [&] { fail(*outcome.error); });
    std::erase_if(loaded.notices, [&](const Notice& notice) { return !outcome.concerns(notice); });
    for (LoadedFile& used : loaded.files)
        used.belongsToView = true;

    Table shown = outcome.last.table();
    shown.columns.clear();
    for (const size_t index : outcome.columns)
        shown.columns.push_back(outcome.last.table().columns[index]);
    loaded.slice = Slice::whole(gathered(shown, outcome.last.rows()));
    return loaded;
}

ReadTable Library::readAsItIs(const SourceFile& file, Progress& progress)
{
    ReadTable read = isAddress(file.location)
                         ? readPages(open(file, progress)->files.front().copy.bodies(), file.options, progress)
                         : readFile(file.location, file.options, progress);
    inferMeaning(read, titleOf(file));
    return read;
}

void Library::dropChangedFiles()
{
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_recent, [](const LoadedPtr& loaded) { return hasChanged(*loaded); });
}

void Library::dropTablesWith(const QString& location)
{
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_recent, [&](const LoadedPtr& loaded) {
        const auto isIt = [&](const LoadedFile& file) { return file.source.location == location; };
        return std::ranges::any_of(loaded->files, isIt) || std::ranges::any_of(loaded->listings, isIt);
    });
}

bool Library::keepsDataOf(const Source& source) const
{
    return std::ranges::any_of(source.locations(), [this](const QString& location) {
        return m_downloads.hasCopy(location) || QFileInfo(location).dir() == QDir(pastedFolder());
    });
}

void Library::forget(const Source& source)
{
    for (const QString& location : source.locations()) {
        m_downloads.remove(location);
        if (QFileInfo(location).dir() == QDir(pastedFolder()))
            QFile::remove(location);
        dropTablesWith(location);
    }
}

QString resolveLocation(const QString& typed)
{
    return findDataset(typed) != nullptr || isAddress(typed) ? typed
                                                             : QDir::cleanPath(QFileInfo(typed).absoluteFilePath());
}

} // namespace twstats
