#pragma once

#include "models/read/ReadReport.h"
#include "models/sources/Catalog.h"
#include "models/sources/SavedCopy.h"

namespace twstats {

/// One file of a source as it was read. A built-in dataset counts as one, however many downloads it has.
struct LoadedFile {
    SourceFile source;
    ReadReport report = {};
    size_t totalRows = 0;
    /// Also set for a file that has a dataset's columns. Null for a plain table.
    const Dataset* dataset = nullptr;
    /// What was downloaded; no files for a file on disk.
    SavedCopy copy = {};
    /// When a file on disk was last changed, as it was read.
    QDateTime modified = {};
    /// It is a saved view whose result is used, or a file of one. Its import settings are that view's.
    bool belongsToView = false;

    bool isBuiltIn() const { return dataset != nullptr && dataset->id == source.location; }
    bool isMadeUp() const { return dataset != nullptr && dataset->madeUp; }
    bool isDownloaded() const { return copy.fetched.isValid(); }
    bool hasImportSettings() const { return !isBuiltIn() && !belongsToView; }
    /// A download that is due to be made again.
    bool isStale() const;
    Name title() const;
};

/// A source, read and ready for steps.
struct Loaded {
    Source source;
    Slice slice = {};
    /// Never empty. A folder is listed as its files.
    std::vector<LoadedFile> files = {};
    /// The dataset that all of the files are of, or null.
    const Dataset* dataset = nullptr;
    /// About the data as a whole, such as a year that could not be had.
    std::vector<Notice> notices = {};
    /// The ids of the columns that say which file a row came from, or the period in its name.
    QStringList addedColumns = {};
    /// The mirror that downloads came from, if any.
    QString mirror = {};
    /// For each link to data.gov.tw, the list of its files.
    std::vector<LoadedFile> listings = {};
    /// The year of the latest figures, for the credit. 0 if there is no credit, or the table has no periods.
    int year = 0;

    bool isMadeUp() const { return dataset != nullptr && dataset->madeUp; }
    Name title() const;
};
using LoadedPtr = std::shared_ptr<const Loaded>;

} // namespace twstats
