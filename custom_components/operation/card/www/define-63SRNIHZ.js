// Built from frontend/ by `npm run build`. Do not edit.
import{a as o,b as r}from"./chunk-X7VRDLDO.js";import"./chunk-WRUVT5HD.js";import"./chunk-W46NC44U.js";export{r as styles,o as view};
