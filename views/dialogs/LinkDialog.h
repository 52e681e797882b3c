#pragma once

#include "models/session/Session.h"
#include "models/sources/net/Portal.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace twstats {

/// Opens a file's address, or one of the files of a dataset on data.gov.tw.
class LinkDialog : public QDialog {
public:
    /// With a `link`, it is looked up at once.
    LinkDialog(Session& session, const QString& link, QWidget* parent);

private:
    void proceed();
    void showFiles(const PortalDataset& dataset);
    void openSource(const SourceFile& source);

    Session& m_session;
    PortalDataset m_dataset;
    QLineEdit* m_link;
    QLabel* m_message;
    QListWidget* m_files;
    Jobs m_jobs{this};
};

} // namespace twstats
