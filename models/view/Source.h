#pragma once

#include "models/read/ReadOptions.h"

namespace twstats {

/// Who published a table that is not in the catalogue.
struct Credit {
    QString title = {};
    QString agency = {};
    QString licence = {};
    /// What the publisher calls this file, where the dataset has several.
    QString part = {};
    /// When the publisher last changed the dataset. Used where the data has no period.
    QString year = {};

    void fields(auto& field)
    {
        field("title", title);
        field("agency", agency);
        field("licence", licence);
        field("part", part);
        field("year", year);
    }
    bool operator==(const Credit&) const = default;
};

struct SourceFile {
    /// A dataset's id, an http(s) address, or the absolute path of a file, a folder or a saved view.
    QString location;
    ReadOptions options = {};
    Credit credit = {};

    /// What its publisher calls it, else the location without its folder or host.
    QString name() const;

    void fields(auto& field)
    {
        field.location(location);
        field("import", options);
        field("credit", credit);
    }
    bool operator==(const SourceFile&) const = default;
};

/// The files that are read as one table.
struct Source {
    std::vector<SourceFile> files;

    Source() = default;
    Source(SourceFile file) : files{std::move(file)} {}
    static Source of(const QStringList& locations, const ReadOptions& options = {});
    static Source at(const QString& location) { return SourceFile{location}; }

    bool isEmpty() const { return files.empty(); }
    QStringList locations() const;
    /// The location of its only file. Empty if it has several, or none.
    QString soleLocation() const { return files.size() == 1 ? files.front().location : QString(); }
    /// "a.csv", or "a.csv and 2 more".
    QString name() const;

    bool operator==(const Source&) const = default;
};

} // namespace twstats
