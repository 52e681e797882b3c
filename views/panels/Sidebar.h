#pragma once

#include "models/session/Preferences.h"
#include "models/session/Session.h"
#include "views/widgets/PanelList.h"

namespace twstats {

/// The datasets with their ready-made questions, and the user's own data.
class Sidebar : public PanelList {
    Q_OBJECT
public:
    Sidebar(Session& session, Preferences& preferences);

    void refill();

signals:
    void removalWanted(const twstats::Source& source);
    void fileWanted();
    void folderWanted();
    void linkWanted();

private:
    /// Comes back to a source with the steps that it was left with.
    void visit(const Source& source, const QString& firstView);
    void ask(View question);
    void addQuestions(const Source& source, std::vector<Entry>& entries);
    void addMyData(std::vector<Entry>& entries);

    Session& m_session;
    Preferences& m_preferences;
};

} // namespace twstats
