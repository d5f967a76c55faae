// Built from frontend/ by `npm run build`. Do not edit.
import{Ua as a}from"./chunk-WFPDL7WD.js";export{a as register};
