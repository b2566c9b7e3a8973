<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-turncoat">
    <comment>Turncoat saved game</comment>
    <icon name="turncoat"/>
    <glob pattern="*.turncoat"/>
  </mime-type>
</mime-info>
