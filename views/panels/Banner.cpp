#include "views/panels/Banner.h"

#include <QHBoxLayout>

namespace twstats {

Banner::Banner() : m_label(plainLabel("bannerText"))
{
    setObjectName("banner");
    setAttribute(Qt::WA_StyledBackground);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long address must not widen the window.
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->addWidget(m_label, 1);
    row->addWidget(makeButton("dismiss", [] { return Tr::tr("Close"); }, [this] { hide(); }));
    inEveryLanguage(this, [this] {
        if (m_message)
            m_label->setText(m_message());
    });
    hide();
}

void Banner::say(Message message, const std::vector<Remedy>& remedies)
{
    m_message = std::move(message);
    m_label->setText(m_message());
    if (m_remedies != nullptr) {
        m_remedies->hide();
        m_remedies->deleteLater();
    }
    m_remedies = new QWidget;
    auto* row = new QHBoxLayout(m_remedies);
    row->setContentsMargins({});
    for (const Remedy& remedy : remedies)
        row->addWidget(makeButton(remedy.name, remedy.text, remedy.act));
    static_cast<QHBoxLayout*>(layout())->insertWidget(1, m_remedies);
    show();
}

} // namespace twstats
