#pragma once

#include "models/session/Jobs.h"
#include "models/table/Slice.h"

#include <QDialog>

namespace twstats {

/// Missing and distinct values, the extremes, and a histogram of one column.
class SummaryDialog : public QDialog {
public:
    SummaryDialog(const Slice& rows, const QString& id, QWidget* parent);

private:
    Jobs m_jobs{this};
};

} // namespace twstats
