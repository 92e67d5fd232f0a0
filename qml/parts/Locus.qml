import QtQuick
import QtQuick3D
import ConstraintLab

// A wire or a surface, drawn from its equations.
Model {
    id: locus

    property alias viewpoint: shape.viewpoint
    property alias run: shape.run
    property alias place: shape.locus
    property bool isSurface: false
    property bool ghostly: false

    depthBias: isSurface ? 2e5 : 0
    geometry: LocusGeometry {
        id: shape
    }
    materials: [isSurface ? veil : wire]

    LineMaterial {
        id: wire

        paint: Theme.paint(locus.ghostly ? Theme.ghost : Theme.darkMetal, 1)
        thickness: Theme.strong ? 6 : 4.5
    }

    CustomMaterial {
        id: veil

        property vector4d paint: Theme.paint(locus.ghostly ? Theme.ghost : Theme.support, shape.closed ? 0.06 : 0.11)
        property vector3d centre: shape.centre
        property real reach: shape.reach
        property real spacing: Figures.roundStep(shape.reach / 8)
        property real fading: shape.closed ? 0 : 1

        shadingMode: CustomMaterial.Unshaded
        vertexShader: "qrc:/assets/shaders/veil.vert"
        fragmentShader: "qrc:/assets/shaders/veil.frag"
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        cullMode: Material.NoCulling
    }
}
