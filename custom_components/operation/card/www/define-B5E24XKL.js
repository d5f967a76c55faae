// Built from frontend/ by `npm run build`. Do not edit.
import{a as o,b as r}from"./chunk-VH26NLDC.js";import"./chunk-R54BMWMX.js";import"./chunk-WFPDL7WD.js";export{r as styles,o as view};
