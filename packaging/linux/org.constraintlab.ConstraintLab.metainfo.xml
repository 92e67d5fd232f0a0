<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.constraintlab.ConstraintLab</id>
  <name>Constraint Lab</name>
  <summary>See constraint forces and the work they do</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Constraint Lab is a visualizer of constrained mechanics for lecturers and students. It shows how things move and
      why, in 3D and with live graphs of the constraint forces, their power and the energy.
    </p>
    <p>Models are built in or typed as formulas. Runs can be compared, swept, presented as lessons, and exported.</p>
  </description>
  <launchable type="desktop-id">org.constraintlab.ConstraintLab.desktop</launchable>
  <provides>
    <binary>constraint-lab</binary>
    <mediatype>application/x-constraint-lab</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-25"/>
  </releases>
</component>
