<!-- Copy this into Assets if your build strips code: the protocol's classes are filled by reflection. -->
<linker>
  <assembly fullname="Intermezzo.Net" preserve="all" />
</linker>
