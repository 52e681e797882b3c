#pragma once

#include <QHeaderView>

namespace twstats {

/// A table's headings, with each figure's kind under its name.
class HeadingRow : public QHeaderView {
    Q_OBJECT

public:
    explicit HeadingRow(QWidget* parent);

    /// Where the section's kind is written. Empty if it has none.
    QRect kindRect(int section) const;
    QSize sizeHint() const override;

signals:
    /// Instead of sectionClicked().
    void kindClicked(int section);

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QString kindText(int section) const;
    QFont kindFont() const;
};

} // namespace twstats
