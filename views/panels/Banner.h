#pragma once

#include "models/base/Error.h"
#include "views/widgets/Widgets.h"

namespace twstats {

/// A message above the view, with what can be done about it. The view stays usable under it.
class Banner : public QWidget {
public:
    struct Remedy {
        QString name;
        Message text;
        std::function<void()> act;
    };

    Banner();
    void say(Message message, const std::vector<Remedy>& remedies = {});
    void report(const Error& error)
    {
        say([error] { return error.text(); });
    }

private:
    Message m_message;
    QLabel* m_label;
    QWidget* m_remedies = nullptr;
};

} // namespace twstats
