#include "app/scene/annotations.h"

#include "app/scene/arrow_mesh.h"
#include "app/scene/stage.h"
#include "app/style/typography.h"

#include <QQuickWindow>
#include <QSGGeometryNode>
#include <QSGVertexColorMaterial>

#include <algorithm>

namespace clab {
namespace {

bool isInFront(QPointF point) {
    return std::isfinite(point.x() + point.y());
}

QVector3D middleOf(const std::vector<PlacedArrow>& arrows) {
    QVector3D sum;
    for (const PlacedArrow& arrow : arrows)
        sum += arrow.tail + arrow.tip;
    return sum / static_cast<float>(2 * arrows.size());
}

} // namespace

Annotations::Annotations(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    connect(this, &Annotations::styleChanged, this, [this] {
        listEntries();
        layOut();
    });
}

void Annotations::setLens(Lens* lens) {
    if (m_lens)
        m_lens->disconnect(this);
    m_lens = lens;
    if (m_lens) {
        connect(lens, &Lens::reframed, this, &Annotations::listEntries);
        connect(lens, &Lens::changed, this, &Annotations::layOut);
    }
    emit styleChanged();
}

QString Annotations::valueText(const Entry& entry, double value) {
    return entry.style.unit.empty() ? QString() : entry.format(value);
}

/// A tag is as wide as its value ever gets, so that it does not shift as digits change.
void Annotations::addEntry(Entry entry, double largest, double noise, double beside) {
    entry.format = QuantityFormat(entry.style.unit, std::abs(largest), noise, beside);
    const QString widest = valueText(entry, largest);
    const double value = widest.isEmpty() ? 0 : textWidth(' ' + widest, sansFont(m_fontSize));
    entry.size = {SymbolText(words(entry.style.symbol), sansFont(m_fontSize, true)).width() + value + 0.5 * m_fontSize,
                  1.4 * m_fontSize};
    m_entries.push_back(std::move(entry));
}

void Annotations::listEntries() {
    m_entries.clear();
    if (!m_lens || m_lens->viewpoint() == nullptr)
        return;
    const Viewpoint& viewpoint = *m_lens->viewpoint();
    for (const RunView* run : viewpoint.stage().runs()) {
        if (run->isGhost())
            continue;
        const auto r = static_cast<std::size_t>(run->index());
        const Picture::View& view = viewOf(viewpoint.stage().results(), viewpoint.index(), r);
        const Recording& recording = run->recording();
        std::map<std::string, double> longest; // by unit: arrows that share a scale should be easy to compare
        for (std::size_t i = 0; i < view.arrows.size(); ++i)
            longest[view.arrows[i].style.unit] =
                std::max(longest[view.arrows[i].style.unit], viewpoint.framing().largest[r][i]);
        for (std::size_t i = 0; i < view.arrows.size(); ++i) {
            const Picture::Style& style = view.arrows[i].style;
            if (const double largest = viewpoint.framing().largest[r][i]; largest > 0 || style.showsZero)
                addEntry({Entry::Kind::Arrow, r, i, style}, largest, recording.noiseFloor(style.unit),
                         longest[style.unit]);
        }
        for (std::size_t i = 0; i < view.labels.size(); ++i) {
            const Picture::Style& style = view.labels[i].style;
            const Interval range = Interval::of(recording.slot(view.labels[i].value));
            addEntry({Entry::Kind::Label, r, i, style}, range.magnitude() * (range.low < 0 ? -1 : 1),
                     recording.noiseFloor(style.unit));
        }
    }
    for (std::size_t axis = 0; axis < 3 && m_showsAxes; ++axis)
        addEntry({Entry::Kind::Axis, 0, axis, {std::string(1, "xyz"[axis])}}, 0, 0);

    const qsizetype before = m_tags.size();
    while (std::cmp_less(m_tags.size(), m_entries.size()))
        m_tags.append(new Tag(this));
    for (std::size_t i = 0; i < m_entries.size(); ++i) {
        Tag& tag = *m_tags[static_cast<qsizetype>(i)];
        tag.symbol = words(m_entries[i].style.symbol);
        tag.idea = static_cast<int>(m_entries[i].style.idea);
        emit tag.restyled();
    }
    if (m_tags.size() != before)
        emit tagsChanged();
}

std::optional<QRectF> Annotations::placeArrow(const Entry& entry, const std::vector<PlacedArrow>& arrows, Tag& tag) {
    const auto arrow =
        std::find_if(arrows.begin(), arrows.end(), [&](const PlacedArrow& a) { return a.index == entry.index; });
    if (arrow == arrows.end())
        return {};
    const Viewpoint& viewpoint = *m_lens->viewpoint();
    const QVector3D lane = laneOf(viewpoint.stage().results(), viewpoint.index(), entry.run);
    const QLineF line(m_lens->project(arrow->tail + lane), m_lens->project(arrow->tip + lane));
    if (!isInFront(line.p1() + line.p2()))
        return {};
    const double width = (entry.style.labelled ? 0.3 : 0.2) * m_fontSize;
    m_arrows.push_back({line, width, entry.style.stroke, Palette::of(m_dark).color(entry.style.idea)});
    if (!entry.style.labelled)
        return {};
    m_obstacles.push_back({line, width / 2});
    tag.value = valueText(entry, arrow->magnitude);

    // Shorter than 1 for a short arrow, so that its label glides past as the arrow turns round.
    const QPointF direction = (line.p2() - line.p1()) / std::hypot(line.length(), 0.5 * m_fontSize);
    const QPointF normal(-direction.y(), direction.x());
    if (entry.style.labelPlace == Picture::LabelPlace::BesideTip)
        return boxBeside(line.p2(), normal, entry.size, 2 * width);
    if (entry.style.labelPlace == Picture::LabelPlace::Outside) {
        const QPointF outward = line.center() - m_lens->project(middleOf(arrows) + lane);
        const double side =
            QPointF::dotProduct(outward, normal) + (entry.style.stroke == Picture::Stroke::Solid ? 1.5 : -1.5);
        return boxBeside(line.center(), std::tanh(side) * normal, entry.size, width);
    }
    const bool pushes = entry.style.anchor == Picture::Anchor::Tip;
    const QPointF sink(0, 0.6 * entry.size.height() * (1 - std::hypot(direction.x(), direction.y())));
    return boxBeside(pushes ? line.p1() : line.p2(), pushes ? -direction : direction, entry.size, 3).translated(sink);
}

std::optional<QRectF> Annotations::placeLabel(const Entry& entry, Tag& tag) {
    const Viewpoint& viewpoint = *m_lens->viewpoint();
    const Stage& stage = viewpoint.stage();
    const Picture::Label& label = viewOf(stage.results(), viewpoint.index(), entry.run).labels[entry.index];
    const SlotValues values = stage.slotValues(entry.run);
    const QPointF at =
        m_lens->project(vectorAt(values, label.at) + laneOf(stage.results(), viewpoint.index(), entry.run));
    if (!isInFront(at) || stage.hiddenLayers().contains(entry.style.layer))
        return {};
    tag.value = valueText(entry, values(label.value));
    return boxBeside(at, {}, entry.size, 0);
}

/// The small axes in the corner.
std::optional<QRectF> Annotations::placeAxis(const Entry& entry) {
    const auto axis = static_cast<int>(entry.index);
    const QPointF direction(m_lens->axes().right[axis], -m_lens->axes().up[axis]);
    if (std::hypot(direction.x(), direction.y()) < 0.35)
        return {};
    const QPointF origin(2.2 * m_fontSize, m_lens->size().height() - 1.8 * m_fontSize);
    const QLineF line(origin, origin + 1.8 * m_fontSize * direction);
    m_arrows.push_back({line, 1.3, Picture::Stroke::Solid, Palette::of(m_dark).muted});
    return boxBeside(line.p2(), direction / std::hypot(direction.x(), direction.y()), entry.size, -3);
}

void Annotations::layOut() {
    m_arrows.clear();
    m_obstacles.clear();
    update();
    if (!m_lens || m_lens->viewpoint() == nullptr)
        return;
    const Viewpoint& viewpoint = *m_lens->viewpoint();
    const Stage& stage = viewpoint.stage();
    std::vector<std::vector<PlacedArrow>> arrows;
    for (std::size_t run = 0; run < stage.samples().size(); ++run) {
        const Picture::View& view = viewOf(stage.results(), viewpoint.index(), run);
        const SlotValues values = stage.slotValues(run);
        arrows.push_back(placeArrows(view, values, viewpoint.framing().scales, stage.hiddenLayers()));
        for (const Picture::Body& body : view.bodies) {
            const QVector3D centre = vectorAt(values, body.at) + laneOf(stage.results(), viewpoint.index(), run);
            const double radius = viewpoint.framing().radiusOf(values(body.radius)) * m_lens->pixelsPerMetreAt(centre);
            if (radius < 2.2 * m_fontSize) // a large body may carry labels
                m_obstacles.push_back({{m_lens->project(centre), m_lens->project(centre)}, 0.9 * radius});
        }
    }

    const QRectF bounds(QPointF(), m_lens->size());
    std::vector<QRectF> boxes;
    std::vector<Tag*> placed;
    for (Tag* tag : std::as_const(m_tags))
        tag->shown = false;
    for (std::size_t i = 0; i < m_entries.size(); ++i) {
        const Entry& entry = m_entries[i];
        Tag& tag = *m_tags[static_cast<qsizetype>(i)];
        tag.value.clear();
        std::optional<QRectF> box;
        if (entry.kind == Entry::Kind::Arrow)
            box = placeArrow(entry, arrows[entry.run], tag);
        else
            box = entry.kind == Entry::Kind::Label ? placeLabel(entry, tag) : placeAxis(entry);
        if (box && box->adjusted(-m_fontSize, -m_fontSize, m_fontSize, m_fontSize).intersects(bounds)) {
            boxes.push_back(*box);
            placed.push_back(&tag);
        }
    }
    spreadOut(boxes, m_obstacles, bounds.adjusted(2, 2 + m_topInset, -2, -2));
    for (std::size_t i = 0; i < placed.size(); ++i) {
        placed[i]->box = boxes[i];
        placed[i]->shown = true;
    }
    for (Tag* tag : std::as_const(m_tags))
        emit tag->moved();
}

QSGNode* Annotations::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) {
    auto* node = static_cast<QSGGeometryNode*>(old);
    if (node == nullptr) {
        node = new QSGGeometryNode;
        node->setGeometry(new QSGGeometry(QSGGeometry::defaultAttributes_ColoredPoint2D(), 0));
        node->geometry()->setDrawingMode(QSGGeometry::DrawTriangles);
        node->setMaterial(new QSGVertexColorMaterial);
        node->setFlags(QSGNode::OwnsGeometry | QSGNode::OwnsMaterial);
    }
    QColor halo = Palette::of(m_dark).background;
    halo.setAlphaF(0.85F);
    ArrowMesh mesh(1 / window()->effectiveDevicePixelRatio());
    for (const FlatArrow& arrow : m_arrows)
        mesh.addArrow(arrow.line, arrow.width, arrow.stroke, arrow.color, halo);
    node->geometry()->allocate(static_cast<int>(mesh.vertices().size()));
    std::copy(mesh.vertices().begin(), mesh.vertices().end(), node->geometry()->vertexDataAsColoredPoint2D());
    node->markDirty(QSGNode::DirtyGeometry);
    return node;
}

} // namespace clab
