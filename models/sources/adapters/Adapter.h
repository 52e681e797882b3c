#pragma once

#include "models/read/ReadTable.h"
#include "models/sources/Catalog.h"

namespace twstats {

/// Turns one of a publisher's files, in any of its vintages, into a dataset's table.
class Adapter {
public:
    /// A file that has the dataset's required columns, under the catalogue's names.
    struct File {
        Table table;
        ReadReport& report;
        /// Its path or address.
        QString location;
    };

    virtual ~Adapter() = default;

    /// Whether it is really a file of the dataset: others may have the same columns.
    virtual bool accepts(const Dataset& dataset, const File& file) const = 0;
    virtual Table adapt(const Dataset& dataset, File file) const = 0;
    /// Whether a file from disk or from any address is tried against the dataset.
    virtual bool claimsOtherFiles() const { return true; }
};

/// By the name that the catalogue gives it.
const Adapter& adapterNamed(const QString& name);

const Adapter& labourAdapter();
const Adapter& labourByAreaAdapter();
const Adapter& studentsAdapter();
const Adapter& listingAdapter();

/// The dataset that the file is of, or null.
const Dataset* recognise(ReadTable& file, const QString& location);
/// `location` may tell the file's year. Fails if the file is not of the dataset.
Table adaptFile(const Dataset& dataset, ReadTable& file, const QString& location);

} // namespace twstats
