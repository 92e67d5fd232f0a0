#pragma once

#include "app/typeset/box.h"
#include "app/typeset/equation_line.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace clab {

/// One typeset equation. It shrinks to fit its width.
class EquationItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(clab::EquationLine* line READ line WRITE setLine NOTIFY changed)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY changed)
    Q_PROPERTY(int fontSize MEMBER m_fontSize NOTIFY changed)
    Q_PROPERTY(double room MEMBER m_room NOTIFY changed)
    Q_PROPERTY(QString reading READ reading NOTIFY wasSet)

public:
    explicit EquationItem(QQuickItem* parent = nullptr);

    EquationLine* line() const { return m_line; }
    void setLine(EquationLine* line);

    QString reading() const { return m_box.reading; }

    void paint(QPainter* painter) override;

signals:
    void changed();
    void wasSet();

private:
    void set();

    QPointer<EquationLine> m_line;
    bool m_dark = false;
    int m_fontSize = 18;
    double m_room = 1e9;
    Box m_box;
};

} // namespace clab
