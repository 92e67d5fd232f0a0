#pragma once

#include "app/scene/pane_item.h"
#include "app/scene/window_lettering.h"
#include "core/scene/composer.h"

namespace clab {

/// Composes the scene of a stage for its own size, and hands its parts to QML.
class SceneItem : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(clab::Stage* stage READ stage WRITE setStage NOTIFY stageChanged)
    Q_PROPERTY(double zoom MEMBER m_zoom NOTIFY formatChanged)
    Q_PROPERTY(bool bare MEMBER m_bare NOTIFY formatChanged)
    Q_PROPERTY(bool predicting MEMBER m_predicting NOTIFY formatChanged)
    Q_PROPERTY(bool cropped MEMBER m_cropped NOTIFY formatChanged)
    Q_PROPERTY(bool still MEMBER m_still NOTIFY formatChanged)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY formatChanged)
    Q_PROPERTY(bool strong MEMBER m_strong NOTIFY formatChanged)
    Q_PROPERTY(QQmlListProperty<clab::PaneItem> panes READ panes NOTIFY panesChanged)
    Q_PROPERTY(clab::FlatLayer* flat READ flat CONSTANT)

public:
    explicit SceneItem(QQuickItem* parent = nullptr);

    Stage* stage() const { return m_stage; }
    void setStage(Stage* stage);
    QQmlListProperty<PaneItem> panes() { return {this, &m_panes}; }
    FlatLayer* flat() { return &m_flat; }

signals:
    void stageChanged();
    void formatChanged();
    void panesChanged();

protected:
    void updatePolish() override { compose(); }

private:
    void restage();
    void compose();

    QPointer<Stage> m_stage;
    double m_zoom = 1;
    bool m_bare = false, m_predicting = false, m_cropped = false, m_still = false, m_dark = false, m_strong = false;
    WindowLettering m_lettering;
    Composer m_composer{m_lettering};
    std::optional<Format> m_format; // that the composer is set up for
    QList<PaneItem*> m_panes, m_sparePanes;
    FlatLayer m_flat{this};
};

} // namespace clab
