#pragma once

#include <QListWidget>

#include <functional>

namespace twstats {

/// The list in either side panel: headings, things to click, and things to tick. One click or Enter acts.
class PanelList : public QListWidget {
public:
    struct Entry {
        enum class Look { Heading, Plain, Strong, Muted, Tick, Swatch };
        QString text;
        Look look = Look::Plain;
        std::function<void()> act = {};
        /// Ticked, or the one that is open.
        bool isOn = false;
        int indent = 0;
        /// At the right: a count.
        QString aside = {};
        /// Of the tick or the swatch; the accent colour if invalid.
        QColor colour = {};
        /// If set, a cross at the right and the Delete key call it.
        std::function<void()> remove = {};
    };

    explicit PanelList(const QString& name);
    /// Keeps the scroll position and the keyboard's place.
    void setEntries(std::vector<Entry> entries);
    const Entry& entry(int row) const { return m_entries[size_t(row)]; }

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<Entry> m_entries;
};

} // namespace twstats
