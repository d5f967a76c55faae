// Built from frontend/ by `npm run build`. Do not edit.
import{a as o,b as r}from"./chunk-XCCC5Q2U.js";import"./chunk-KVGVFVMG.js";import"./chunk-J7XVMESH.js";export{r as styles,o as view};
