#include "app/scene/flat_layer.h"

#include "app/scene/conversions.h"
#include "app/scene/flat_mesh.h"
#include "app/style/numbers.h"

#include <QQuickWindow>
#include <QSGGeometryNode>
#include <QSGVertexColorMaterial>

namespace clab {

void Tag::show(const Overlay::Label& label, const Palette& palette) {
    using Face = Overlay::Label::Face;
    const auto look = std::tuple(toQt(label.symbol), colorOf(label.paint, palette), qRound(label.size),
                                 label.face == Face::Bold, label.face == Face::Italic, label.isBacked);
    if (auto held = std::tie(m_symbol, m_color, m_size, m_bold, m_italic, m_backed); held != look) {
        held = look;
        emit restyled();
    }
    const auto content = std::tuple(toQt(label.text), toQt(label.box));
    if (auto held = std::tie(m_text, m_box); held != content) {
        held = content;
        emit moved();
    }
}

void FlatLayer::show(const Overlay& overlay, const Palette& palette) {
    m_overlay = overlay;
    m_palette = &palette;
    const qsizetype before = m_tags.size();
    while (m_tags.size() < std::ssize(overlay.labels))
        m_tags.append(new Tag(this));
    for (qsizetype i = 0; i < m_tags.size(); ++i)
        m_tags[i]->show(i < std::ssize(overlay.labels) ? overlay.labels[i] : Overlay::Label(), palette);
    if (m_tags.size() != before)
        emit tagsChanged();
    emit changed();
}

void FlatItem::setSource(FlatLayer* source) {
    if (m_source)
        m_source->disconnect(this);
    m_source = source;
    if (m_source)
        connect(source, &FlatLayer::changed, this, &QQuickItem::update);
    update();
    emit sourceChanged();
}

QSGNode* FlatItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) {
    auto* node = static_cast<QSGGeometryNode*>(old);
    if (node == nullptr) {
        node = new QSGGeometryNode;
        node->setGeometry(new QSGGeometry(QSGGeometry::defaultAttributes_ColoredPoint2D(), 0));
        node->geometry()->setDrawingMode(QSGGeometry::DrawTriangles);
        node->setMaterial(new QSGVertexColorMaterial);
        node->setFlags(QSGNode::OwnsGeometry | QSGNode::OwnsMaterial);
    }
    FlatMesh mesh(1 / window()->effectiveDevicePixelRatio());
    if (m_source)
        mesh.add(m_source->overlay(), m_source->palette());
    node->geometry()->allocate(static_cast<int>(mesh.vertices().size()));
    std::ranges::copy(mesh.vertices(), node->geometry()->vertexDataAsColoredPoint2D());
    node->markDirty(QSGNode::DirtyGeometry);
    return node;
}

} // namespace clab
