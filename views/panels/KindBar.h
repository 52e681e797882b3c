#pragma once

#include "models/session/Session.h"
#include "views/widgets/Widgets.h"

namespace twstats {

/// The kinds of chart that suit the table: the first few as buttons, and the rest in a menu.
class KindBar : public QWidget {
public:
    explicit KindBar(Session& session);

private:
    void refill();
    void choose(ChartKind kind);

    Session& m_session;
    Segments* m_buttons;
    QPushButton* m_more;
    std::vector<ChartKind> m_shown;
};

} // namespace twstats
