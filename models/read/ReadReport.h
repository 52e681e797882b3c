#pragma once

#include "models/base/Language.h"

#include <QStringList>

#include <vector>

namespace twstats {

/// What was done to make a table of a file.
struct ReadReport {
    /// Empty where they do not apply to the format.
    QString encoding;
    QString separator;
    QStringList sheets;
    int sheet = 0;
    /// The XML element or JSON key that holds the records.
    QString recordName;

    int skipRows = 0;
    int headingRows = 0;
    /// Title lines, then footnotes.
    QStringList notes;
    int titleCount = 0;

    std::vector<Message> warnings;
    /// Why the layout could not be settled.
    std::vector<Message> doubts;

    bool needsReview() const { return !doubts.empty(); }
    /// One line: "Skipped 2 title rows and 3 notes; 6 total rows are left out of sums". Empty for a plain file.
    QString summary(size_t totalRows) const;
};

} // namespace twstats
