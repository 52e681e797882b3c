#include "models/sources/Library.h"

#include "models/base/Files.h"
#include "models/base/Parallel.h"
#include "models/engine/Evaluate.h"
#include "models/read/meaning/Meaning.h"
#include "models/sources/DatasetTable.h"
#include "models/sources/Fetch.h"
#include "models/sources/FileNames.h"
#include "models/sources/ImportChoices.h"
#include "models/sources/SeveralFiles.h"
#include "models/sources/adapters/Adapter.h"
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
    : m_network(std::move(network)), m_folder(folder),
      m_store(folder, m_network.mirror.isEmpty() || isAddress(m_network.mirror) ? m_network.mirror
                                                                                : QDir(m_network.mirror).absolutePath())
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
    const std::vector<SourceFile> files = filesOf(source);
    if (files.empty())
        fail({[] { return Tr::tr("Name a source: a dataset, files or an address."); }});
    if (files == source.files && files.size() == 1)
        return remember(loadFile(files.front(), Copy::Saved, depth, progress));
    std::vector<Loaded> parts(files.size());
    parallelFor(files.size(), [&](size_t at) { parts[at] = loadFile(files[at], Copy::Saved, depth, progress); });
    return remember(combineFiles(source, std::move(parts)));
}

LoadedPtr Library::refresh(const SourceFile& file, Progress& progress)
{
    Loaded loaded = loadFile(file, Copy::New, 0, progress);
    dropTablesWith(file.location);
    return remember(std::move(loaded));
}

LoadedPtr Library::remember(Loaded loaded)
{
    loaded.mirror = m_network.mirror;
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

Loaded Library::loadFile(const SourceFile& file, Copy copy, int depth, Progress& progress)
{
    const Dataset* dataset = findDataset(file.location);
    if (dataset != nullptr && dataset->madeUp) {
        SavedCopy builtIn;
        for (const QString& resource : dataset->addresses)
            builtIn.files.push_back({resource, readResource(resource)});
        return loadDataset(*dataset, std::move(builtIn), progress);
    }
    if (dataset != nullptr || isAddress(file.location))
        return download(file, copy, progress);
    if (isViewFile(file.location))
        return resultOfView(file, depth, progress);
    LoadedFile onDisk{.source = file, .modified = QFileInfo(file.location).lastModified()};
    return loadTable(readFile(file.location, file.options, progress), std::move(onDisk));
}

Loaded Library::download(const SourceFile& file, Copy copy, Progress& progress)
{
    const Dataset* dataset = findDataset(file.location);
    const auto saved = attempt([&] { return m_store.load(file.location); });
    const SavedCopy* previous = saved && *saved ? &**saved : nullptr;
    SavedCopy current;
    std::vector<Notice> notices;
    if (previous != nullptr && copy == Copy::Saved) {
        current = *previous;
    } else {
        Downloader downloader(m_network, progress);
        current = dataset != nullptr ? fetchDataset(*dataset, previous, downloader, progress)
                                     : fetchAddress(file, previous, downloader, progress);
        if (!saved)
            notices.push_back({[] { return Tr::tr("The saved copy was damaged, so it was downloaded again."); }});
        const auto stored = attempt([&] {
            m_store.save(file.location, current);
            return true;
        });
        if (!stored && copy == Copy::New)
            fail(stored.error());
        if (!stored)
            notices.push_back({[error = stored.error()] {
                return Tr::tr("The download could not be saved for next time. %1").arg(error.summary());
            }});
    }
    const auto read = [&] { return readTable(current.files.front().body, file.options, progress); };
    Loaded loaded = dataset != nullptr ? loadDataset(*dataset, current, progress)
                                       : loadTable(concerning(file.location, read), {.source = file, .copy = current});
    loaded.source = file;
    loaded.notices.insert(loaded.notices.begin(), notices.begin(), notices.end());
    return loaded;
}

Loaded Library::resultOfView(const SourceFile& file, int depth, Progress& progress)
{
    constexpr int deepest = 4;
    if (depth > deepest)
        fail({.what = [] { return Tr::tr("Saved views use one another in a circle."); }, .file = file.location});
    Loaded loaded{file};
    loaded.files.push_back({.source = file, .modified = QFileInfo(file.location).lastModified()});
    const View view = readViewFile(file.location);
    QSet<const Loaded*> seen;
    const auto load = [&](const Source& source) {
        const LoadedPtr used = openWithin(source, depth + 1, progress);
        if (!seen.contains(used.get())) {
            seen << used.get();
            std::ranges::copy(used->files, std::back_inserter(loaded.files));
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
    ReadTable read = isAddress(file.location) ? readTable(open(file, progress)->files.front().copy.files.front().body,
                                                          file.options, progress)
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
        return std::ranges::any_of(loaded->files,
                                   [&](const LoadedFile& file) { return file.source.location == location; });
    });
}

void Library::forget(const Source& source)
{
    for (const QString& location : source.locations()) {
        m_store.remove(location);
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
