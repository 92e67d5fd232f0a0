<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- The files are TOML. Only their own ending is claimed, so that other TOML files stay with the text editor. -->
  <mime-type type="application/x-constraint-lab">
    <comment>Constraint Lab experiment, lesson or model</comment>
    <comment xml:lang="de">Experiment, Lektion oder Modell für Constraint Lab</comment>
    <sub-class-of type="application/toml"/>
    <icon name="org.constraintlab.ConstraintLab"/>
    <glob pattern="*.clab.toml" weight="60"/>
  </mime-type>
</mime-info>
