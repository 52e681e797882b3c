#pragma once

#include <QLayout>

namespace twstats {

/// Lays widgets out like words, wrapping at the right. Qt has no such layout of its own.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent);
    ~FlowLayout() override { qDeleteAll(m_items); }

    void addItem(QLayoutItem* item) override { m_items << item; }
    int count() const override { return int(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return itemAt(index) != nullptr ? m_items.takeAt(index) : nullptr; }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    QSize sizeHint() const override { return {200, 28}; }
    void setGeometry(const QRect& area) override;

private:
    /// Returns the height used.
    int arrange(const QRect& area, bool moves) const;

    QList<QLayoutItem*> m_items;
};

} // namespace twstats
