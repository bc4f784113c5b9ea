<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.warpgauge.Warpgauge</id>
  <name>Warpgauge</name>
  <summary>What your GPU is, how fast it really is, and why</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Warpgauge authors</developer_name>
  <description>
    <p>
      Warpgauge measures a graphics card's transfers, memory, arithmetic, BLAS, sorting and drawing, through CUDA or
      OpenCL, and the CPU beside it. Every answer is verified, and every figure is shown beside the hardware's limit.
    </p>
    <p>It says what holds a card back, tests its stability, and compares it with other cards and with earlier runs.</p>
  </description>
  <launchable type="desktop-id">warpgauge.desktop</launchable>
  <provides>
    <binary>warpgauge</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
