#pragma once

#include "app/bridge/graph_panel.h"

#include <QQmlListProperty>

namespace clab {

/// The graphs that the window shows for some results.
class GraphList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lab makes this")
    Q_PROPERTY(QQmlListProperty<clab::GraphPanel> panels READ panelList NOTIFY panelsChanged)
    Q_PROPERTY(QStringList titles READ titles NOTIFY panelsChanged)

public:
    using QObject::QObject;

    const QList<GraphPanel*>& panels() const { return m_panels; }
    QQmlListProperty<GraphPanel> panelList() { return {this, &m_panels}; }
    QStringList titles() const;

    /// While `holding`, the same graphs stay in their places.
    void setResults(const std::shared_ptr<const Results>& results, bool holding);
    void setSamples(double time, const std::vector<Sample>& samples);

signals:
    void panelsChanged();

private:
    QList<GraphPanel*> m_panels;
};

} // namespace clab
