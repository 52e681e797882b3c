#pragma once

#include <QDialog>

namespace twstats {

/// Asks for a file's address, or for a link to a dataset on data.gov.tw.
class LinkDialog : public QDialog {
public:
    LinkDialog(const std::function<void(const QString&)>& chosen, QWidget* parent);
};

/// The address that a text stands for: itself, or the link to the portal's dataset of that number. Else empty.
QString addressIn(const QString& text);

} // namespace twstats
